import { finish, inSlices, type Work } from '../../engine/slices';
import type { Size } from '../../engine/snapshot/layout';
import { HIDDEN_ATTRIBUTE } from '../write/stylesheet';
import { isRemoved, measure, type Block, type Finding } from './block';
import { Curtain, openModalsIn } from '../write/hider';
import { getAttribute, lineageOf } from '../read/dom';
import { holdReadingPosition } from '../write/reading-position';
import type { Choices } from '../../features/rules/page/choices';
import { signatureOf } from '../read/signature';
import { removeStrayMarks } from '../write/strays';
import { Fights } from './fights';

export interface BlockChanges {
  hide: Finding[];
  release: Element[];
}

/** The blocks that Winnow has judged to be noise on this page, hidden or restored by the user. */
export class Blocks {
  readonly choices: Choices;
  readonly curtain = new Curtain();
  readonly fights = new Fights();
  /** The largest that the page has been. */
  readonly pageSize: Size = { width: 0, height: 0 };
  /** Whether a column that is left alone is centred, as in Focus. */
  centres = false;
  readonly #blocks = new Map<Element, Block>();

  constructor(choices: Choices) {
    this.choices = choices;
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

  /** The blocks that are not inside a hidden one. */
  outermost(): Block[] {
    return this.all().filter(
      ({ element }) =>
        element.isConnected && !lineageOf(element).slice(1).some(this.curtain.isHidden),
    );
  }

  /** Whether the page has changed a hidden block so that its verdict may no longer hold. */
  isStale({ element, level, category, restored, floats, signature }: Block): boolean {
    if (!element.isConnected) return true;
    if (restored) return false;
    if (getAttribute.call(element, HIDDEN_ATTRIBUTE) === null) return true;
    // A modal that is open but hidden would leave the page inert.
    if (category === 'custom') return openModalsIn(element).length > 0;
    const hasLanded =
      floats !== null &&
      !(element instanceof HTMLDialogElement) &&
      getComputedStyle(element).position !== floats;
    return level === 'calm' && (hasLanded || signature !== signatureOf(element));
  }

  /** Returns whether anything changed. */
  *update({ hide, release }: BlockChanges): Work<boolean> {
    const released = new Set(release);
    const fresh = hide.filter(
      (finding) =>
        finding.element.isConnected &&
        (!this.#blocks.has(finding.element) || released.has(finding.element)) &&
        this.#mayHide(finding),
    );
    const going = new Set(fresh.map(({ element }) => element));
    const work = this.#exchange(fresh, release);
    if (release.length === 0) return yield* work;
    // A pause between showing and hiding would flash.
    const returnToLine = holdReadingPosition((element) => going.has(element));
    const changed = finish(work);
    returnToLine();
    return changed;
  }

  /** Hides remembered blocks that need no repair, so nothing is measured. */
  adopt(findings: Finding[]): void {
    for (const finding of findings) {
      const block = this.#mayHide(finding) ? measure(finding, this.pageSize) : null;
      if (!block) continue;
      this.curtain.adopt(block);
      this.#blocks.set(block.element, block);
      this.fights.noteHidden(block);
    }
  }

  /** The user's choice holds for the block as it now is. */
  setRestored(block: Block, restored: boolean): void {
    block.signature = signatureOf(block.element);
    block.allowed &&= restored;
    this.#setShown(block, restored);
  }

  /** A slot that changed while it showed is stale once it is hidden again. */
  setAllowed(block: Block, allowed: boolean): void {
    block.allowed = allowed;
    this.#setShown(block, allowed);
  }

  /** Shows a block without counting it as restored, and returns the step that hides it again. */
  peek(block: Block): () => void {
    if (block.restored) return () => undefined;
    block.peeked = true;
    this.#setShown(block, true);
    return () => {
      block.peeked = false;
      if (this.#blocks.get(block.element) === block && !block.allowed) this.#setShown(block, false);
    };
  }

  /** Shows everything. The user's restores are remembered for when cleaning resumes. */
  clear(): void {
    this.curtain.open();
    removeStrayMarks(document.documentElement, () => false);
    for (const block of this.all())
      if (isRemoved(block) || block.allowed) this.#blocks.delete(block.element);
  }

  /** Forgets blocks and shows them, and returns the neighbours that must be hidden again. */
  release(elements: Element[]): Block[] {
    for (const element of elements) this.#blocks.delete(element);
    return this.curtain.show(elements);
  }

  #mayHide(finding: Finding): boolean {
    return !this.fights.isLost(finding) && !this.choices.spares(finding);
  }

  #setShown(block: Block, shown: boolean): void {
    if (block.restored === shown) return;
    block.restored = shown;
    const returnToLine = holdReadingPosition((element) => element === block.element);
    finish(this.#hide(shown ? this.curtain.show([block.element]) : [block]));
    returnToLine();
  }

  *#exchange(findings: Finding[], release: Element[]): Work<boolean> {
    const blocks = this.release(release);
    const before = this.#blocks.size;
    if (findings.length > 0 || this.pageSize.width === 0) {
      const { scrollWidth, scrollHeight } = document.documentElement;
      this.pageSize.width = Math.max(this.pageSize.width, scrollWidth, innerWidth);
      this.pageSize.height = Math.max(
        this.pageSize.height,
        scrollHeight,
        document.body.scrollHeight,
        innerHeight,
      );
    }
    const measured: Block[] = [];
    yield* inSlices(
      findings.length,
      (from, to) => {
        measured.push(
          ...findings.slice(from, to).flatMap((finding) => measure(finding, this.pageSize) ?? []),
        );
      },
      64,
    );
    yield* this.#hide([...blocks, ...measured]);
    return release.length > 0 || this.#blocks.size !== before;
  }

  *#hide(blocks: Block[]): Work {
    const draw = yield* this.curtain.planHiding(blocks, this.centres);
    const going = new Set(blocks.map(({ element }) => element));
    const returnToLine =
      going.size > 0 ? holdReadingPosition((element) => going.has(element)) : undefined;
    draw();
    returnToLine?.();
    for (const block of blocks) {
      this.#blocks.set(block.element, block);
      this.fights.noteHidden(block);
      // Closing a modal dialog changed it.
      if (block.element instanceof HTMLDialogElement) block.signature = signatureOf(block.element);
    }
  }
}
