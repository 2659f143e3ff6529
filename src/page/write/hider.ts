import { inSlices, type Work } from '../../engine/slices';
import { HIDDEN_ATTRIBUTE } from './stylesheet';
import type { Block } from '../session/block';
import { removeAttribute, selectAll, setAttribute } from '../read/dom';
import { containerOf, planColumns } from './columns';
import { closeModal } from './lift-attribute';
import { Modality } from './modality';
import { holdReadingPosition } from './reading-position';
import type { Change, Undo } from './repair-marks';

interface Drawn {
  block: Block;
  container: Element | null;
  undos: Undo[];
}

function blocksThePage({ floats, category, reasons }: Block): boolean {
  return (
    floats !== null &&
    (category !== 'floating' || reasons.some(({ code }) => code === 'promoWords'))
  );
}

export function openModalsIn(element: Element): HTMLDialogElement[] {
  return [element, ...selectAll(element, 'dialog')].filter(
    (dialog): dialog is HTMLDialogElement =>
      dialog instanceof HTMLDialogElement && dialog.matches(':modal'),
  );
}

/** The only writer to the page: it hides and shows blocks, with the repairs that go with them. */
export class Curtain {
  readonly modality = new Modality();
  readonly #drawn = new Map<Element, Drawn>();
  readonly #layoutUndos = new Map<Element, Undo[]>();

  readonly isHidden = (element: Element): boolean => this.#drawn.has(element);

  /** Whether hiding this block took a repair of the layout around it. */
  isRepairedAround(element: Element): boolean {
    const container = this.#drawn.get(element)?.container;
    return container ? this.#layoutUndos.has(container) : false;
  }

  /**
   * Shows blocks again. A repair serves all the hidden children of its container, so those show
   * too, and are returned for the caller to hide again before the next paint.
   */
  show(elements: Element[]): Block[] {
    const containers = new Set(elements.map((element) => this.#drawn.get(element)?.container));
    for (const element of elements) this.#lift(element);
    return this.#releaseContainers(containers);
  }

  /** For a block that needs no repair. */
  adopt(block: Block): void {
    setAttribute.call(block.element, HIDDEN_ATTRIBUTE, '');
    this.#drawn.set(block.element, { block, container: null, undos: [] });
  }

  /** Reads the page in slices, and returns the step that hides `blocks` at once. */
  *planHiding(blocks: Block[], centres: boolean): Work<() => void> {
    const going = new Set(blocks.map(({ element }) => element));
    const containerByBlock = new Map<Block, Element | null>();
    const findContainers = (some: Block[]): Work =>
      inSlices(
        some.length,
        (from, to) => {
          for (const block of some.slice(from, to))
            containerByBlock.set(block, containerOf(block.element));
        },
        64,
      );
    yield* findContainers(blocks);
    const neighbours = this.#releaseContainers(new Set(containerByBlock.values()));
    for (const { element } of neighbours) going.add(element);
    yield* findContainers(neighbours);

    const layoutChanges = new Map<Element, Change[]>();
    for (const container of containerByBlock.values()) {
      if (!container || layoutChanges.has(container)) continue;
      layoutChanges.set(
        container,
        planColumns(container, (element) => going.has(element), centres),
      );
      yield;
    }
    const overlays = [
      ...containerByBlock.keys(),
      ...[...this.#drawn.values()].map(({ block }) => block),
    ].filter(blocksThePage);
    const unblock = this.modality.plan(
      overlays.map(({ element }) => element),
      (element) => this.#drawn.has(element) || going.has(element),
    );

    return () => {
      for (const [block, container] of containerByBlock) {
        const undos =
          block.floats || block.category === 'custom'
            ? openModalsIn(block.element).map((dialog) => closeModal(dialog)())
            : [];
        setAttribute.call(block.element, HIDDEN_ATTRIBUTE, '');
        this.#drawn.set(block.element, { block, container, undos });
      }
      for (const [container, changes] of layoutChanges) {
        if (changes.length > 0)
          this.#layoutUndos.set(
            container,
            changes.map((change) => change()),
          );
      }
      going.clear();
      unblock();
    };
  }

  /** Leaves the markup as it would have been without Winnow. */
  open(): void {
    const returnToLine = holdReadingPosition(() => false);
    this.show([...this.#drawn.keys()]);
    this.modality.undo();
    returnToLine();
  }

  #lift(element: Element): void {
    const drawn = this.#drawn.get(element);
    if (!drawn) return;
    this.#drawn.delete(element);
    removeAttribute.call(element, HIDDEN_ATTRIBUTE);
    for (const undo of drawn.undos) undo();
  }

  #releaseContainers(containers: Set<Element | null | undefined>): Block[] {
    const released = new Set<Element | null>();
    for (const [container, undos] of this.#layoutUndos) {
      if (!containers.has(container)) continue;
      for (const undo of undos) undo();
      this.#layoutUndos.delete(container);
      released.add(container);
    }
    if (released.size === 0) return [];
    const neighbours = [...this.#drawn.values()].filter(({ container }) => released.has(container));
    for (const { block } of neighbours) this.#lift(block.element);
    return neighbours.map(({ block }) => block);
  }
}
