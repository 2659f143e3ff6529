import { EMPTY_SKETCH } from '../../../engine/describe/description';
import { isVisible, lineageOf, selectAll } from '../../../page/read/dom';
import { isEmpty } from '../../../page/read/is-empty';
import { forgetSelectors, noteSelector } from '../../../page/read/selectors';
import { inSlices } from '../../../page/read/tasks';
import type { Block, Finding } from '../../../page/session/block';
import type { Session } from '../../../page/session/session';
import type { Plan } from '../../../page/session/subscriber';
import { holdOnceLoaded } from '../../../page/write/reading-position';
import { repair, type Undo } from '../../../page/write/repair-marks';
import type { Place } from '../../../storage/site-record/record';
import { isClaimed } from './prehide';
import { recognise } from './recognise';

interface Claim {
  place: Place;
  undo: Undo;
  /** For a box that is hidden only in the hope of an ad. */
  trial?: { endsAt: number; undo: Undo };
}

/** How long a box with no ad's name stays hidden while empty. It may be waiting to be seen before it loads content. */
const TRIAL_MILLISECONDS = 4000;

/** The remembered ad slots and banners: takes each over from the prehiding as it appears, and checks it. */
export class Places {
  /** Those that may still be prehidden. */
  trusted: Place[] = [];
  readonly #session: Session;
  readonly #claims = new Map<Element, Claim>();

  constructor(session: Session) {
    this.#session = session;
  }

  get isIdle(): boolean {
    return this.trusted.length + this.#claims.size === 0;
  }

  /** `Infinity` if no box is on trial. */
  get nextTrialEnd(): number {
    return Math.min(...[...this.#claims.values()].flatMap(({ trial }) => trial?.endsAt ?? []));
  }

  /** Hides the slots that it recognises, and has the pass judge the rest while they stay prehidden. Returns how many it recognised. */
  async claim(plan: Plan): Promise<number> {
    const { blocks } = this.#session;
    const matches = await this.#findUnclaimed(plan);
    for (const [element, place] of matches) {
      if (!lineageOf(element).some((outer) => blocks.get(outer))) continue;
      this.#take(element, place);
      matches.delete(element);
    }
    // A remembered slot that has changed may hold just what it is known for.
    const changed = [...this.#claims].flatMap(([element, { place }]): [Element, Place][] =>
      plan.held.has(element) && blocks.get(element)?.outline ? [[element, place]] : [],
    );
    const findings = await recognise(new Map([...matches, ...changed]), plan);
    const needsRepair = ({ element }: Finding): boolean =>
      matches.get(element)?.likeness.veil === 'blank';
    const found = [...findings.values()];
    if (found.some(needsRepair)) await plan.frame;
    plan.run.signal.throwIfAborted();

    return plan.meter.time('memory', () => {
      // After a change of level, these are showing and not prehidden.
      const returnToLine = found.length > 0 && holdOnceLoaded((element) => findings.has(element));
      for (const [element, place] of matches) {
        if (findings.has(element)) this.#take(element, place);
        else
          plan.held.set(element, {
            lift: repair(element, 'claimed'),
            end: () => this.#take(element, place),
          });
      }
      for (const [element] of [...matches, ...changed])
        this.#setTrial(element, findings.get(element));
      for (const { element } of found) plan.held.delete(element);
      this.#session.adopt(found.filter((finding) => !needsRepair(finding)));
      const [hide, release] = [found.filter(needsRepair), this.#endTrials()];
      if (hide.length + release.length > 0) this.#session.update({ hide, release });
      if (returnToLine) returnToLine();
      return found.filter(({ element }) => matches.has(element)).length;
    });
  }

  /** Stops trusting the places that turned out to show something, and returns the selectors that were wrong. */
  verify(): string[] {
    const session = this.#session;
    const mistaken: string[] = [];
    for (const [element, { place }] of this.#claims) {
      if (!element.isConnected) {
        this.#release(element);
        continue;
      }
      const lineage = lineageOf(element);
      const others = this.trusted.filter(({ selector }) => selector !== place.selector);
      if (others.length === this.trusted.length || lineage.some(session.blocks.isHidden)) continue;
      if (!isVisible(element) || isEmpty(element)) continue;
      this.trusted = others;
      // A user who restores what only memory hid may be correcting it.
      const isExcused = (block: Block | undefined): boolean =>
        block !== undefined && (!block.outline || block.allowed || block.peeked === true);
      if (
        !lineage.some((outer) => isExcused(session.blocks.get(outer)) || session.isAskedFor(outer))
      )
        mistaken.push(place.selector);
    }
    for (const [element, { place }] of this.#claims)
      if (mistaken.includes(place.selector)) forgetSelectors(element);
    return mistaken;
  }

  release(): void {
    this.trusted = [];
    for (const element of this.#claims.keys()) this.#release(element);
  }

  async #findUnclaimed({ meter, run }: Plan): Promise<Map<Element, Place>> {
    const matches = new Map<Element, Place>();
    const places = [...this.trusted];
    const step = (): boolean => {
      const place = places.shift();
      if (!place) return false;
      for (const element of selectAll(document.documentElement, place.selector))
        if (!(this.#claims.has(element) && isClaimed(element)) && !matches.has(element))
          matches.set(element, place);
      return true;
    };
    await inSlices(() => meter.time('memory', step), run.signal);
    run.signal.throwIfAborted();
    return matches;
  }

  #take(element: Element, place: Place): void {
    this.#claims.get(element)?.trial?.undo();
    this.#claims.set(element, { place, undo: repair(element, 'claimed')() });
    noteSelector(element, place.selector);
  }

  #release(element: Element): void {
    this.#setTrial(element, undefined);
    this.#claims.get(element)?.undo();
    this.#claims.delete(element);
  }

  /** Returns the boxes that no ad has come to in time. */
  #endTrials(): Element[] {
    const ended = [...this.#claims].flatMap(([element, { trial }]) =>
      trial && trial.endsAt <= performance.now() ? element : [],
    );
    for (const element of ended) this.#setTrial(element, undefined);
    return ended.filter((element) => this.#session.blocks.get(element)?.outline);
  }

  #setTrial(element: Element, finding: Finding | undefined): void {
    const claim = this.#claims.get(element);
    if (!claim) return;
    if (finding?.sketch === EMPTY_SKETCH && !finding.isNamed) {
      // It keeps its width, which a chart or a player may measure before it draws.
      claim.trial ??= {
        endsAt: performance.now() + TRIAL_MILLISECONDS,
        undo: repair(element, 'keep-cell')(),
      };
    } else {
      claim.trial?.undo();
      claim.trial = undefined;
    }
  }
}
