import { allowedSlots } from '../allowance';
import type { UseEvent } from '../../../storage/site-record/events';
import type { Sighting } from '../../../storage/site-record/record';
import { reportSlots, type SlotsReport } from '../report-slots';
import { finish, type Work } from '../../../engine/slices';
import type { Block } from '../../../page/session/block';
import type { Blocks } from '../../../page/session/blocks';
import { selectorsOf } from '../../memory/page/selectors';
import type { Site } from '../../../page/session/site';
import { Roster, type PageSlot } from './roster';
import { Usage } from './usage';

/** The ad slots of one visit: shows those that the allowance has a place for, and reports their use. */
export class Slots {
  readonly #blocks: Blocks;
  readonly #site: Site;
  readonly #roster = new Roster();
  /** What counts once a visit. */
  readonly #told = new Set<string>();
  readonly #usage = new Usage({
    onUse: (element, kind) => this.#use(element, kind),
    onViewed: (element, milliseconds) => {
      const slot = this.#roster.find(element);
      if (slot) this.#site.tell({ kind: 'viewed', fingerprint: slot.fingerprint, milliseconds });
    },
  });

  constructor(blocks: Blocks, site: Site) {
    this.#blocks = blocks;
    this.#site = site;
  }

  /** Returns whether that showed or hid any. */
  applyAllowance(): boolean {
    this.#roster.update(this.#blocks);
    const allowed = this.#allowed();
    let changed = false;
    for (const { block, fingerprint, dismissed } of this.#roster.slots) {
      const hasPlace = allowed.includes(fingerprint) && !dismissed;
      if (hasPlace === block.allowed) continue;
      this.#blocks.setAllowed(block, hasPlace);
      changed = true;
    }
    this.#usage.follow(
      this.#roster.slots.flatMap(({ block }) => (block.restored ? block.element : [])),
    );
    return changed;
  }

  *report(): Work {
    for (const slot of this.#site.keepsRecord ? this.#roster.slots : []) {
      const { fingerprint, block } = slot;
      const sighting = this.#told.has(`seen ${fingerprint}`) ? null : yield* this.#sightingOf(slot);
      if (sighting && this.#isNews('seen', slot)) this.#site.tell({ kind: 'seen', slot: sighting });
      const kind = block.allowed ? 'shown' : block.restored ? null : 'hidden';
      if (kind && this.#isNews(kind, slot)) this.#site.tell({ kind, fingerprint });
    }
  }

  reportNow(): void {
    finish(this.report());
    this.#usage.countViewing();
  }

  /** The user restored a block, or hid it again. */
  noteChoice({ element, restored }: Block): void {
    const slot = this.#roster.find(element);
    if (!slot) return;
    slot.dismissed = !restored;
    if (restored) this.#use(element, 'restores');
    else this.#site.tell({ kind: 'dismissed', fingerprint: slot.fingerprint });
  }

  describe(): SlotsReport {
    const { record, allowance } = this.#site;
    const blockIds = new Map(
      this.#roster.slots.map(({ fingerprint, block }) => [fingerprint, block.id]),
    );
    return reportSlots(record, allowance, { allowed: this.#allowed(), blockIds }, Date.now());
  }

  /** Stops listening, until the allowance is next applied. */
  pause(): void {
    this.#usage.follow([]);
  }

  #allowed(): string[] {
    const { record, allowance } = this.#site;
    if (allowance.size === 0) return [];
    const onPage = this.#roster.slots.flatMap(({ fingerprint, dismissed }) =>
      dismissed ? [] : fingerprint,
    );
    return allowedSlots(record, allowance, onPage, Date.now());
  }

  #isNews(kind: string, { fingerprint }: PageSlot): boolean {
    const { size } = this.#told;
    return this.#told.add(`${kind} ${fingerprint}`).size > size;
  }

  *#sightingOf({
    fingerprint,
    block: { element, region, width, height },
  }: PageSlot): Work<Sighting> {
    const selector = (yield* selectorsOf(element, this.#blocks)).at(0) ?? null;
    return { fingerprint, selector, region, width, height };
  }

  #use(element: Element, kind: UseEvent['kind']): void {
    const slot = this.#roster.find(element);
    if (!slot) return;
    finish(this.report());
    const allowed = this.#allowed();
    const needsRoom =
      allowed.length >= this.#site.allowance.size && !allowed.includes(slot.fingerprint);
    const displaces = needsRoom ? (allowed.at(-1) ?? null) : null;
    this.#site.tell({ kind, slot: finish(this.#sightingOf(slot)), displaces });
  }
}
