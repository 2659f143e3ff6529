import type { Size } from '../../engine/snapshot/layout';
import { isKeptReason, type ReasonCode } from '../../engine/verdict';
import { getAttribute, lineageOf } from '../read/dom';
import { HIDDEN_ATTRIBUTE } from '../read/hidden-attribute';
import { Hider, openModalsIn, type Hideable } from '../write/hider';
import type { Lifted, Unlocking } from '../write/modality/modality';
import { holdReadingPosition } from '../write/reading-position';
import type { Undo } from '../write/repair-marks';
import { removeAllStrayMarks } from '../write/strays';
import {
  blockOf,
  isRemoved,
  type Block,
  type BlockState,
  type BlocksView,
  type Finding,
} from './block';
import { BlockWatch, type BlockWatchListener } from './block-watch';
import { Fights } from './fights';
import { measureOriginal } from './measure-original';
import { measurePage } from './outline';

export interface BlockChanges {
  hide: Finding[];
  release: Element[];
  /** From a pass: the empty layers over the window, and the modal ones that stay. */
  overlays?: { backdrops: Element[]; dialogs: Element[] };
  /** From a whole pass: whether a column that is left alone is centred, as in Focus. */
  centres?: boolean;
}

/** The hidden blocks that the page has changed, so that their verdicts may no longer hold. */
export interface Review {
  /** These stay hidden until they have been judged again. */
  held: Element[];
  /** These could not, and show. */
  shown: Element[];
}

function hideableOf({ element, floats, category, policy, reasons }: Block): Hideable {
  return {
    element,
    locksPage: floats !== null && policy.locksPage,
    mayBeModal: floats !== null || category === 'custom',
    isWallpaper: reasons.some(({ code }) => code === 'wallpaper'),
  };
}

/** The session's state: which blocks there are, and which of them are hidden. */
export class Blocks implements BlocksView {
  /** Goes up with every change. */
  version = 0;
  readonly #hider = new Hider();
  readonly #fights = new Fights();
  readonly #blocks = new Map<Element, BlockState>();
  readonly #watches = new Map<Element, BlockWatch>();
  readonly #active = new Set<Element>();
  readonly #listener: BlockWatchListener;
  #centres = false;
  #pageSize: Size = { width: 0, height: 0 };

  constructor(listener: BlockWatchListener) {
    this.#listener = listener;
  }

  readonly isHidden = this.#hider.isHidden;

  get lifted(): readonly Lifted[] {
    return this.#hider.lifted;
  }

  isRepairedAround(element: Element): boolean {
    return this.#hider.isRepairedAround(element);
  }

  byId(id: number): Block {
    const block = this.all().find((candidate) => candidate.id === id);
    if (!block) throw new Error('That block is no longer on the page.');
    return block;
  }

  get(element: Element): Block | undefined {
    return this.#blocks.get(element);
  }

  all(): Block[] {
    return [...this.#blocks.values()];
  }

  outermost(): Block[] {
    return this.all().filter(
      ({ element }) => element.isConnected && !lineageOf(element).slice(1).some(this.isHidden),
    );
  }

  /** All in one task, since a pause between showing and hiding would flash. */
  update({ hide, release, overlays, centres = this.#centres }: BlockChanges): void {
    this.#centres = centres;
    if (overlays) this.#hider.noteOverlays(overlays.backdrops, overlays.dialogs);
    const going = new Set(hide.map(({ element }) => element));
    const returnToLine =
      release.length > 0 ? holdReadingPosition((element) => going.has(element)) : undefined;
    for (const element of release) this.#forget(element);
    const neighbours = this.#hider.show(release);
    if (hide.length > 0) this.#notePageSize();
    const fresh = hide.flatMap((finding) => {
      const known = this.#blocks.get(finding.element);
      if (known && this.#watches.get(known.element)?.isInDoubt) this.#watch(known);
      return (!known && this.#mayHide(finding) && blockOf(finding, this.#pageSize)) || [];
    });
    this.#hider.hide([...neighbours, ...fresh.map(hideableOf)], centres);
    for (const block of fresh) this.#add(block);
    returnToLine?.();
  }

  /** Hides remembered blocks that need no repair, so nothing is measured. One that is hidden already is brought up to date. */
  adopt(findings: Finding[]): void {
    for (const finding of findings) {
      const known = this.#blocks.get(finding.element);
      const block = known
        ? Object.assign(known, finding)
        : this.#mayHide(finding) && blockOf(finding, this.#pageSize);
      if (!block) continue;
      if (!known) this.#hider.adopt(hideableOf(block));
      this.#add(block);
    }
  }

  /** Brings every block's outline up to date, and returns the size of the page with all of them in it. */
  measureOriginal(): Size {
    const present = this.all().filter(({ element }) => element.isConnected);
    // The highlight may have moved the page aside.
    if (!present.some(({ peeked }) => peeked))
      this.#pageSize = measureOriginal(present, this.#hider);
    return this.#pageSize;
  }

  review(isSuspect: (element: Element) => boolean): Review {
    const stale = this.all().filter(
      (block) => !block.element.isConnected || (isSuspect(block.element) && this.#isStale(block)),
    );
    const held = stale.filter((block) => this.#canWait(block));
    const others = stale.filter((block) => !held.includes(block));
    const present = others.filter(({ element }) => element.isConnected);
    const isJudgedElsewhere = (block: Block): boolean =>
      block.level === 'focus' || block.category === 'custom';
    if (others.length > 0) {
      for (const block of others) this.noteLost(block.element);
      const release = others.map(({ element }) => element);
      this.update({ hide: present.filter(isJudgedElsewhere), release });
    }
    return {
      held: held.map(({ element }) => element),
      shown: present.flatMap((block) => (isJudgedElsewhere(block) ? [] : block.element)),
    };
  }

  /** The page has removed or changed a hidden block, perhaps because it was hidden. */
  noteLost(element: Element): void {
    const block = this.#blocks.get(element);
    if (block) this.#fights.noteLost(block);
  }

  forgetFights(): void {
    this.#fights.forget();
  }

  unlockScrolling(content: Element): Unlocking {
    return this.#hider.unlockScrolling(content);
  }

  lift(element: Element): Undo {
    return this.#hider.lift(element);
  }

  /** It is not watched meanwhile: it changes because it is being answered. */
  activate(element: Element): Undo {
    const undo = this.#hider.activate(element);
    this.#watches.get(element)?.stop();
    this.#active.add(element);
    return () => {
      undo();
      this.#active.delete(element);
      const block = this.#blocks.get(element);
      if (block) this.#watch(block);
    };
  }

  /** Shows a block again, and says why first among its reasons. `null` takes that back. */
  setNeeded(element: Element, code: ReasonCode | null): void {
    const block = this.#blocks.get(element);
    if (!block) return;
    const others = block.reasons.filter((reason) => !isKeptReason(reason));
    block.reasons = code ? [{ code }, ...others] : others;
    this.setRestored(element, code !== null);
  }

  /** The user's choice holds for the block as it now is. */
  setRestored(element: Element, restored: boolean): void {
    const block = this.#blocks.get(element);
    if (!block) return;
    block.allowed &&= restored;
    this.#setShown(block, restored);
    this.#watch(block);
  }

  /** A slot may have been given content while it showed, and is then not hidden again. */
  setAllowed(element: Element, allowed: boolean): void {
    const block = this.#blocks.get(element);
    if (!block || (!allowed && this.#watches.get(element)?.check() === false)) return;
    block.allowed = allowed;
    this.#setShown(block, allowed);
  }

  /** Shows a block without counting it as restored, and returns the step that hides it again. */
  peek(element: Element): Undo {
    const block = this.#blocks.get(element);
    if (!block || block.restored) return () => undefined;
    block.peeked = true;
    this.#setShown(block, true);
    return () => {
      block.peeked = false;
      if (this.#blocks.get(element) === block && !block.allowed) this.#setShown(block, false);
    };
  }

  /** Shows everything. The user's restores are remembered for when cleaning resumes. */
  clear(): void {
    this.#hider.showAll();
    removeAllStrayMarks();
    for (const block of this.all())
      if (isRemoved(block) || block.allowed) this.#forget(block.element);
    for (const watch of this.#watches.values()) watch.stop();
  }

  #isStale(block: Block): boolean {
    const { element, level, category, restored, floats } = block;
    if (restored) return false;
    if (getAttribute.call(element, HIDDEN_ATTRIBUTE) === null) return true;
    if (this.#active.has(element)) return false;
    // A modal that is open but hidden would leave the page inert.
    if (category === 'custom') return openModalsIn(element).length > 0;
    const hasLanded =
      floats !== null &&
      !(element instanceof HTMLDialogElement) &&
      getComputedStyle(element).position !== floats;
    return level === 'calm' && (hasLanded || this.#watches.get(element)?.hasChanged() === true);
  }

  /** A dialog that was closed to hide it can be read only once it is open again. */
  #canWait({ element, level, category }: Block): boolean {
    return (
      element.isConnected &&
      level === 'calm' &&
      category !== 'custom' &&
      getAttribute.call(element, HIDDEN_ATTRIBUTE) !== null &&
      !this.#hider.hasClosedModal(element) &&
      openModalsIn(element).length === 0
    );
  }

  #mayHide(finding: Finding): boolean {
    return finding.element.isConnected && !this.#fights.isLost(finding);
  }

  #notePageSize(): void {
    const [earlier, { width, height }] = [this.#pageSize, measurePage()];
    this.#pageSize = { width, height: Math.max(earlier.height, height) };
  }

  #add(block: BlockState): void {
    this.#blocks.set(block.element, block);
    this.#fights.noteHidden(block);
    this.#watch(block);
    this.version++;
  }

  #forget(element: Element): void {
    if (this.#blocks.delete(element)) this.version++;
    this.#watches.get(element)?.stop();
    this.#watches.delete(element);
  }

  /** A rule's block is the user's to choose, and a template is hidden unread. */
  #watch(block: BlockState): void {
    const read = this.#hider.hasClosedModal(block.element) ? undefined : block.read;
    block.read = undefined;
    this.#watches.get(block.element)?.stop();
    if (block.category !== 'custom' && !(block.level === 'focus' && block.outline))
      this.#watches.set(block.element, new BlockWatch(block, this.#listener, read));
  }

  #setShown(block: BlockState, shown: boolean): void {
    if (block.restored === shown) return;
    block.restored = shown;
    this.version++;
    const returnToLine = holdReadingPosition((element) => element === block.element);
    this.#hider.hide(
      shown ? this.#hider.show([block.element]) : [hideableOf(block)],
      this.#centres,
    );
    if (!shown) this.#fights.noteHidden(block);
    returnToLine();
  }
}
