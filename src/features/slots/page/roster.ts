import { isAdCategory } from '../../../engine/verdict';
import { comparePosition, lineageOf } from '../../../page/read/dom';
import type { Block, BlocksView } from '../../../page/session/block';
import { MAX_SLOTS_PER_VISIT } from '../../../storage/site-record/limits';

/** An ad slot on this visit. */
export interface PageSlot {
  fingerprint: string;
  place: string;
  ordinal: number;
  block: Block;
  /** The user hid it again. */
  dismissed: boolean;
}

/** Slots that share a place are told apart by their order on the page. */
function fingerprintOf(place: string, ordinal: number): string {
  return `${place}.${ordinal}`;
}

/** Gives each ad slot of one visit its fingerprint. */
export class Roster {
  /** In page order. */
  slots: PageSlot[] = [];
  /** Every fingerprint that this visit has given out, so that a feed cannot mint them without end. */
  readonly #issued = new Set<string>();

  find(element: Element): PageSlot | undefined {
    return this.slots.find(({ block }) => block.element === element);
  }

  update(blocks: BlocksView): void {
    const isSlot = ({ element, category }: Block): boolean =>
      isAdCategory(category) &&
      element.isConnected &&
      !lineageOf(element).some((outer) => outer !== element && blocks.get(outer)?.level === 'calm');
    this.slots = this.slots.flatMap((slot) => {
      const block = blocks.get(slot.block.element);
      return block && isSlot(block) ? { ...slot, block } : [];
    });
    if (this.slots.length >= MAX_SLOTS_PER_VISIT) return;
    const fresh = blocks
      .all()
      .filter((block) => isAdCategory(block.category) && !this.find(block.element))
      .slice(0, MAX_SLOTS_PER_VISIT)
      .filter(isSlot);
    if (fresh.length === 0) return;
    for (const block of fresh.sort((a, b) => comparePosition(a.element, b.element)))
      this.#enrol(block);
    this.slots.sort((a, b) => comparePosition(a.block.element, b.block.element));
    this.#renumber();
  }

  /** Numbers follow the page's order, not the order in which its ads happened to load. */
  #renumber(): void {
    const pool = this.slots.toSorted((a, b) => a.ordinal - b.ordinal);
    this.slots = this.slots.map((slot) => {
      const [{ ordinal, fingerprint }] = pool.splice(
        pool.findIndex(({ place }) => place === slot.place),
        1,
      );
      return { ...slot, ordinal, fingerprint };
    });
  }

  /** A slot that the page has built anew takes the number of the one that it replaced. */
  #enrol(block: Block): void {
    const { place } = block;
    let ordinal = 0;
    while (this.slots.some(({ fingerprint }) => fingerprint === fingerprintOf(place, ordinal)))
      ordinal++;
    const fingerprint = fingerprintOf(place, ordinal);
    if (this.#issued.size >= MAX_SLOTS_PER_VISIT && !this.#issued.has(fingerprint)) return;
    this.#issued.add(fingerprint);
    this.slots.push({ fingerprint, place, ordinal, block, dismissed: false });
  }
}
