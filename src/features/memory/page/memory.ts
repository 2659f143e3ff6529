import { holds } from '../../../page/read/dom';
import { isParsed } from '../../../page/read/readiness';
import type { Session } from '../../../page/session/session';
import type { Site } from '../../../page/session/site-link';
import type { Plan, Run, Subscriber, Survey } from '../../../page/session/subscriber';
import { totalMilliseconds, type Comparison, type PassCost } from '../../../protocol/report';
import { NO_RECORD } from '../../../storage/site-record/empty-record';
import { marksElsewhere, NOTHING_RECALLED, recall } from '../recall';
import type { Anticipated } from './anticipate';
import { Learner } from './learner';
import { currentPageId } from './page-id';
import { Places } from './places';
import { Prehide } from './prehide';
import { findingsOfTemplates, findTemplates, type FoundTemplates } from './templates';

/** Brings what the site's earlier pages say to this one, and learns from it in turn. */
export class Memory implements Subscriber {
  comparison: Comparison | null = null;
  readonly #session: Session;
  readonly #site: Site;
  // These two outlast a soft navigation, whose slots are known too.
  readonly #prehide = new Prehide();
  readonly #places: Places;
  #visit: { id: string; learner: Learner } | undefined;
  #recalled = NOTHING_RECALLED;
  #skipped: FoundTemplates = new Map();
  #isFirstPass = true;
  #isSuspended = false;
  /** How many blocks it hid or skipped in this run. */
  #count = 0;

  constructor(session: Session, site: Site) {
    this.#session = session;
    this.#site = site;
    this.#places = new Places(session);
  }

  /** Goes on prehiding what the content script has begun to. */
  takeOver(anticipated: Anticipated): void {
    this.#prehide.set(anticipated.places);
    this.#prehide.awaitPass();
    anticipated.cancel();
  }

  /** Cleans the page from scratch twice, without memory and with it, and notes both costs. */
  async compare(): Promise<void> {
    const rehearse = async (): Promise<PassCost> => {
      const cost = await this.#session.rehearse();
      return { nodesVisited: cost.nodesVisited, milliseconds: totalMilliseconds(cost) };
    };
    this.#isSuspended = true;
    const full = await rehearse().finally(() => (this.#isSuspended = false));
    this.comparison = { full, withMemory: await rehearse(), recalledBlocks: this.#count };
  }

  onStart({ level, visit }: Run): void {
    if (this.#visit?.id !== visit)
      this.#visit = { id: visit, learner: new Learner(this.#session.blocks, this.#site) };
    const { record, allowance, spared } = this.#site;
    const isBlank = this.#isSuspended || record === NO_RECORD;
    this.#recalled = isBlank
      ? NOTHING_RECALLED
      : recall(record, { level, allowance, spared }, Date.now());
    this.#places.trusted = this.#recalled.places;
    this.#isFirstPass = true;
    this.#count = 0;
    this.comparison = null;
  }

  onStop(): void {
    this.#prehide.endWait();
    this.#prehide.set([]);
    this.#places.release();
  }

  beforePass(plan: Plan): Promise<void> | undefined {
    const { templates, pages } = this.#recalled;
    if (plan.isWhole) this.#skipped = new Map();
    if (plan.isWhole && plan.run.level === 'focus' && pages.length > 0)
      plan.marksElsewhere.push(...marksElsewhere(this.#recalled, currentPageId()));
    if (!this.#places.isIdle || templates.length > 0) return this.#prepare(plan);
    this.#prehide.set([]);
    return undefined;
  }

  /** Forgets each place that turned out to hold content, and prehides only the others from now on. */
  onActed(): void {
    this.#isFirstPass = false;
    for (const selector of this.#places.verify()) this.#site.tell({ kind: 'mistake', selector });
    this.#prehide.endWait();
    this.#prehide.set(this.#places.trusted);
    this.#session.requestPatch(this.#places.nextTrialEnd - performance.now());
  }

  afterPass(plan: Plan, survey: Survey | null): Promise<void> | undefined {
    if (!this.#site.keepsRecord || !isParsed()) return undefined;
    return this.#visit?.learner.learn(plan, survey, this.#skipped);
  }

  /** What is prehidden could not be checked soon. */
  onFlood(): void {
    this.#places.trusted = [];
    this.#prehide.set([]);
  }

  async #prepare(plan: Plan): Promise<void> {
    this.#prehide.awaitPass();
    const recognised = await this.#places.claim(plan);
    this.#count += recognised;
    if (!plan.isWhole) return;
    const found = plan.skipped ? await this.#findTemplates(plan) : new Map<never, never>();
    // A template that differs today has to show before the pass measures it.
    if (this.#isFirstPass) {
      const hidden = [...found.values()].filter(({ likeness }) => likeness);
      this.#prehide.set([...this.#places.trusted, ...hidden]);
      this.#prehide.awaitPass();
    }
    for (const [element, template] of found) plan.skipped?.set(element, template);
    plan.assumed.push(...findingsOfTemplates(found));
    this.#skipped = found;
    this.#count += found.size;
  }

  /** The blocks that a whole pass can skip. Those that stay are skipped only once, since they can change unseen. */
  async #findTemplates(plan: Plan): Promise<FoundTemplates> {
    const session = this.#session;
    const restored = session.blocks.all().flatMap((block) => (block.restored ? block.element : []));
    const found = await findTemplates(
      this.#recalled.templates.filter(({ likeness }) => likeness !== null || this.#isFirstPass),
      (element) => session.isInUse(element) || restored.some((shown) => holds(element, shown)),
      plan,
    );
    for (const [element, { selector, likeness }] of found) {
      const kept = [...plan.kept.calm, ...plan.kept.focus];
      if (!kept.some((own) => holds(element, own) || holds(own, element))) continue;
      found.delete(element);
      // Or what the user keeps would be prehidden at the start of every visit.
      if (likeness) this.#site.tell({ kind: 'mistake', selector });
    }
    return found;
  }
}
