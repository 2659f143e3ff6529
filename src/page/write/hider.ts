import { lineageOf, removeAttribute, selectAll, setAttribute } from '../read/dom';
import { HIDDEN_ATTRIBUTE } from '../read/hidden-attribute';
import { containerOf, planColumns } from './columns';
import { planLeadPicture } from './lead-picture';
import { closeModal } from './lift-attribute';
import { Modality, type Lifted, type Unlocking } from './modality/modality';
import { holdReadingPosition } from './reading-position';
import { liftLayoutRepairs, repair, type Change, type Undo } from './repair-marks';

export interface Hideable {
  element: Element;
  /** An overlay that may have locked the page, which is freed when it goes. */
  locksPage: boolean;
  /** It may be, or hold, an open modal dialog. */
  mayBeModal: boolean;
  /** An ad around the page, whose picture may be the background of what holds it. */
  isWallpaper: boolean;
}

interface Hidden {
  block: Hideable;
  container: Element | null;
  undos: Undo[];
  backgrounds?: Undo[];
}

export function openModalsIn(element: Element): HTMLDialogElement[] {
  return [element, ...selectAll(element, 'dialog')].filter(
    (dialog): dialog is HTMLDialogElement =>
      dialog instanceof HTMLDialogElement && dialog.matches(':modal'),
  );
}

function clearBackgroundsBehind(element: Element): Undo[] {
  return lineageOf(element)
    .filter((ancestor) => getComputedStyle(ancestor).backgroundImage.includes('url('))
    .map((ancestor) => repair(ancestor, 'no-wallpaper')());
}

/** The only writer to the page: it hides and shows blocks, with the repairs that go with them. */
export class Hider {
  readonly #modality = new Modality();
  readonly #hidden = new Map<Element, Hidden>();
  readonly #layoutUndos = new Map<Element, Undo[]>();

  #freePicture: Undo | undefined;

  readonly isHidden = (element: Element): boolean => this.#hidden.has(element);

  get lifted(): readonly Lifted[] {
    return this.#modality.lifted;
  }

  /** Whether hiding this block took a repair of the layout around it. */
  isRepairedAround(element: Element): boolean {
    const { container, backgrounds } = this.#hidden.get(element) ?? {};
    return Boolean(backgrounds ?? (container && this.#layoutUndos.has(container)));
  }

  /**
   * Shows blocks again. A repair serves all the hidden children of its container, so those show
   * too, and are returned for the caller to hide again before the next paint.
   */
  show(elements: Element[]): Hideable[] {
    const containers = new Set(elements.map((element) => this.#hidden.get(element)?.container));
    for (const element of elements) this.#unmark(element);
    return this.#releaseContainers(containers);
  }

  /** For a block that needs no repair. */
  adopt(block: Hideable): void {
    setAttribute.call(block.element, HIDDEN_ATTRIBUTE, '');
    this.#hidden.set(block.element, { block, container: null, undos: [] });
  }

  /** Whether hiding this block closed a modal dialog. */
  hasClosedModal(element: Element): boolean {
    return Boolean(this.#hidden.get(element)?.undos.length);
  }

  /** Shows a block only to be measured. The step returned must run before the task ends. */
  lift(element: Element): Undo {
    removeAttribute.call(element, HIDDEN_ATTRIBUTE);
    return () => this.isHidden(element) && setAttribute.call(element, HIDDEN_ATTRIBUTE, '');
  }

  /** The same for all blocks, without the repairs of the layout around them. */
  liftAll(): Undo {
    const returnToLine = holdReadingPosition(() => false);
    const undos = [...this.#hidden.keys()].map((element) => this.lift(element));
    undos.push(liftLayoutRepairs(), returnToLine);
    return () => undos.forEach((undo) => undo());
  }

  /** Lets a hidden overlay work as if it showed, so that it can be answered. */
  activate(element: Element): Undo {
    const hidden = this.#hidden.get(element);
    if (!hidden) return () => undefined;
    const unmark = repair(element, 'answering')();
    for (const reopen of hidden.undos.splice(0)) reopen();
    return () => {
      unmark();
      if (this.#hidden.get(element) === hidden)
        hidden.undos = openModalsIn(element).map((dialog) => closeModal(dialog)());
    };
  }

  unlockScrolling(content: Element): Unlocking {
    return this.#modality.unlockScrolling(content);
  }

  noteOverlays(backdrops: Element[], dialogs: Element[]): void {
    this.#modality.note(backdrops, dialogs);
  }

  /** Reads the page first and then writes, so that it is laid out only once. `centres` is as for `planColumns`. */
  hide(blocks: Hideable[], centres: boolean): void {
    if (!centres) this.#releasePicture();
    if (blocks.length + this.#hidden.size === 0) return this.#modality.undo();
    const containers = new Map(blocks.map((block) => [block, containerOf(block.element)]));
    for (const neighbour of this.#releaseContainers(new Set(containers.values())))
      containers.set(neighbour, containerOf(neighbour.element));
    const going = new Set([...containers.keys()].map(({ element }) => element));
    const isGoing = (element: Element): boolean => going.has(element);
    const layoutChanges = new Map<Element, Change[]>();
    for (const container of new Set(containers.values()))
      if (container) layoutChanges.set(container, planColumns(container, isGoing, centres));
    const overlays = [
      ...containers.keys(),
      ...[...this.#hidden.values()].map(({ block }) => block),
    ];
    const unblock = this.#modality.plan(
      overlays.flatMap(({ element, locksPage }) => (locksPage ? element : [])),
      (element) => this.isHidden(element) || isGoing(element),
    );
    const holdPicture = centres && going.size > 0 && !this.#freePicture && planLeadPicture();
    const returnToLine = going.size > 0 ? holdReadingPosition(isGoing) : undefined;

    for (const [block, container] of containers) {
      const modals = block.mayBeModal ? openModalsIn(block.element) : [];
      const undos = modals.map((dialog) => closeModal(dialog)());
      setAttribute.call(block.element, HIDDEN_ATTRIBUTE, '');
      const backgrounds = block.isWallpaper ? clearBackgroundsBehind(block.element) : undefined;
      this.#hidden.set(block.element, { block, container, undos, backgrounds });
    }
    for (const [container, changes] of layoutChanges) {
      const undos = changes.map((change) => change());
      if (undos.length > 0) this.#layoutUndos.set(container, undos);
    }
    if (holdPicture) this.#freePicture = holdPicture();
    going.clear();
    unblock();
    returnToLine?.();
  }

  /** Leaves the markup as it would have been without Winnow. */
  showAll(): void {
    const returnToLine = holdReadingPosition(() => false);
    this.show([...this.#hidden.keys()]);
    this.#releasePicture();
    this.#modality.undo();
    this.#modality.forgetLayers();
    returnToLine();
  }

  #releasePicture(): void {
    this.#freePicture?.();
    this.#freePicture = undefined;
  }

  #unmark(element: Element): void {
    const hidden = this.#hidden.get(element);
    if (!hidden) return;
    this.#hidden.delete(element);
    removeAttribute.call(element, HIDDEN_ATTRIBUTE);
    for (const undo of [...hidden.undos, ...(hidden.backgrounds ?? [])]) undo();
  }

  #releaseContainers(containers: Set<Element | null | undefined>): Hideable[] {
    const released = new Set<Element | null>();
    for (const [container, undos] of this.#layoutUndos) {
      if (!containers.has(container)) continue;
      for (const undo of undos) undo();
      this.#layoutUndos.delete(container);
      released.add(container);
    }
    if (released.size === 0) return [];
    const neighbours = [...this.#hidden.values()].filter(({ container }) =>
      released.has(container),
    );
    for (const { block } of neighbours) this.#unmark(block.element);
    return neighbours.map(({ block }) => block);
  }
}
