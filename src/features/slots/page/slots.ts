import { isAdCategory } from '../../../engine/verdict';
import { inSlices } from '../../../page/read/tasks';
import { isRemoved, type Block } from '../../../page/session/block';
import type { Session } from '../../../page/session/session';
import type { Site } from '../../../page/session/site-link';
import type { Plan, Run, Subscriber } from '../../../page/session/subscriber';
import type { PageReport, SlotsReport } from '../../../protocol/report';
import { VisitSlots } from './visit-slots';

/** Keeps each visit's ad slots in step with the passes, the user's choices and the site's allowance. */
export class Slots implements Subscriber {
  readonly #session: Session;
  readonly #site: Site;
  #visit = '';
  /** Made only once there is a slot or somebody asks, since most pages have none. */
  #slots: VisitSlots | undefined;

  constructor(session: Session, site: Site) {
    this.#session = session;
    this.#site = site;
  }

  /** The site's allowance or queue has changed. */
  followAllowance(): void {
    if (!this.#session.summary || !this.#applyAllowance()) return;
    this.#slots?.reportAll();
    this.#session.announce();
  }

  /** Tells the record all that has happened so far. */
  reportNow(): void {
    if (!this.#session.summary) return;
    this.#slots?.reportAll();
    this.#slots?.countViewing();
  }

  describe(): SlotsReport | null {
    return this.#session.summary && this.#open().describe();
  }

  describeBlocks(): PageReport['slotBlocks'] {
    return (this.#slots?.blocks ?? []).map((block) => ({
      id: block.id,
      restored: !isRemoved(block),
    }));
  }

  onStart({ visit, signal }: Run): void {
    if (visit !== this.#visit) [this.#visit, this.#slots] = [visit, undefined];
    signal.addEventListener('abort', () => this.#slots?.pause());
  }

  onActed(): void {
    if (this.#session.blocks.all().some(({ category }) => isAdCategory(category))) this.#open();
    this.#applyAllowance();
  }

  afterPass({ meter, run }: Plan): Promise<void> | undefined {
    const slots = this.#slots;
    return slots && inSlices(() => meter.time('memory', () => slots.reportNext()), run.signal);
  }

  onChoice(block: Block): void {
    this.#slots?.noteChoice(block);
    this.followAllowance();
  }

  #open(): VisitSlots {
    return (this.#slots ??= new VisitSlots(this.#session, this.#site));
  }

  #applyAllowance(): boolean {
    if (!this.#slots?.applyAllowance()) return false;
    // Focus hides the highest element that is all noise, and that may hold a slot.
    if (this.#session.level === 'focus') this.#session.requestWholePass('now');
    return true;
  }
}
