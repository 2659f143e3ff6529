import { selectorsOf } from '../../../page/read/selectors';
import type { Block } from '../../../page/session/block';
import type { Session } from '../../../page/session/session';
import type { Site } from '../../../page/session/site-link';
import type { SlotsReport } from '../../../protocol/report';
import type { UseEvent } from '../../../storage/site-record/events';
import type { Sighting } from '../../../storage/site-record/record';
import { allowedSlots } from '../allowance';
import { reportSlots } from '../report-slots';
import { Roster, type PageSlot } from './roster';
import { Usage } from './usage';

/** The ad slots of one visit: shows those that the allowance has a place for, and reports their use. */
export class VisitSlots {
  readonly #session: Session;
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

  constructor(session: Session, site: Site) {
    this.#session = session;
    this.#site = site;
  }

  /** Returns whether that showed or hid any. */
  applyAllowance(): boolean {
    this.#roster.update(this.#session.blocks);
    const allowed = this.#allowed();
    let changed = false;
    for (const { block, fingerprint, dismissed } of this.#roster.slots) {
      const hasPlace = allowed.includes(fingerprint) && !dismissed;
      if (hasPlace === block.allowed) continue;
      this.#session.setAllowed(block.element, hasPlace);
      changed = true;
    }
    this.#usage.follow(
      this.#roster.slots.flatMap(({ block }) => (block.restored ? block.element : [])),
    );
    return changed;
  }

  /** Tells the record what is new, up to the first slot that needs a selector. Returns whether there may be more. */
  reportNext(): boolean {
    for (const slot of this.#site.keepsRecord ? this.#roster.slots : []) {
      const { fingerprint, block } = slot;
      const isNew = this.#isNews('seen', slot);
      if (isNew) this.#site.tell({ kind: 'seen', slot: this.#sightingOf(slot) });
      const kind = block.allowed ? 'shown' : block.restored ? null : 'hidden';
      if (kind && this.#isNews(kind, slot)) this.#site.tell({ kind, fingerprint });
      if (isNew) return true;
    }
    return false;
  }

  reportAll(): void {
    while (this.reportNext());
  }

  countViewing(): void {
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
    const blocks = new Map(
      this.#roster.slots.map(({ fingerprint, block }) => [fingerprint, block]),
    );
    return reportSlots(record, allowance, { allowed: this.#allowed(), blocks }, Date.now());
  }

  /** In page order. */
  get blocks(): Block[] {
    return this.#roster.slots.map(({ block }) => block);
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

  #sightingOf({ fingerprint, block: { element, region, width, height } }: PageSlot): Sighting {
    const isNoise = (match: Element): boolean => this.#session.blocks.get(match)?.level === 'calm';
    const selector = selectorsOf(element, isNoise).at(0) ?? null;
    return { fingerprint, selector, region, width, height };
  }

  #use(element: Element, kind: UseEvent['kind']): void {
    const slot = this.#roster.find(element);
    if (!slot) return;
    this.reportAll();
    const allowed = this.#allowed();
    const needsRoom =
      allowed.length >= this.#site.allowance.size && !allowed.includes(slot.fingerprint);
    const displaces = needsRoom ? (allowed.at(-1) ?? null) : null;
    this.#site.tell({ kind, slot: this.#sightingOf(slot), displaces });
  }
}
