import type { Place } from '../../../storage/site-record/record';
import { EMPTY_SKETCH } from '../../../engine/describe/sketch';
import type { Work } from '../../../engine/slices';
import { HIDDEN_ATTRIBUTE } from '../../../page/write/stylesheet';
import type { Block, Finding } from '../../../page/session/block';
import type { Blocks } from '../../../page/session/blocks';
import { getAttribute, isVisible, lineageOf, selectAll } from '../../../page/read/dom';
import type { Meter } from '../../../page/session/meter';
import { repair, type Undo } from '../../../page/write/repair-marks';
import { isEmpty } from './contents';
import { recognise, type Recognition } from './recognise';
import { forgetSelectors, noteSelector } from './selectors';
import { isUnveiled } from './prehide';

export interface Claim {
  /** Slots that are empty, or hold what they held as ads. */
  recognised: Finding[];
  /** The same, where hiding needs no repair of the layout. */
  collapsed: Finding[];
  /** These must be judged before the next paint. */
  unfamiliar: Element[];
}

interface Claimed {
  place: Place;
  undo: Undo;
  /** For a box that is hidden only in the hope of an ad. */
  trial?: { endsAt: number; undo: Undo };
}

/** How long a box with no ad's name stays hidden while empty. It may be waiting to be seen before it loads content. */
const TRIAL_MILLISECONDS = 4000;

/** The remembered ad slots and banners: takes each over from the veil as it appears, and checks it. */
export class Places {
  /** Those that the veil may still cover. */
  trusted: Place[] = [];
  readonly #blocks: Blocks;
  readonly #claimed = new Map<Element, Claimed>();

  constructor(blocks: Blocks) {
    this.#blocks = blocks;
  }

  /** `Infinity` if no box is on trial. */
  get nextTrialEnd(): number {
    return Math.min(...[...this.#claimed.values()].flatMap(({ trial }) => trial?.endsAt ?? []));
  }

  *findUnclaimed(): Work<Map<Element, Place>> {
    const matches = new Map<Element, Place>();
    for (const place of this.trusted) {
      for (const element of selectAll(document.documentElement, place.selector))
        if (!(this.#claimed.has(element) && isUnveiled(element)) && !matches.has(element))
          matches.set(element, place);
      yield;
    }
    return matches;
  }

  claim(matches: Map<Element, Place>, meter: Meter): Claim {
    const claim: Claim = { recognised: [], collapsed: [], unfamiliar: [] };
    for (const [element, place] of matches) {
      this.#claimed.get(element)?.trial?.undo();
      const claimed: Claimed = { place, undo: repair(element, 'unveiled')() };
      this.#claimed.set(element, claimed);
      noteSelector(element, place.selector);
      if (lineageOf(element).some((outer) => this.#blocks.get(outer))) continue;
      const finding = this.#note(element, claimed, recognise(element, place, meter));
      if (finding)
        claim[place.likeness.veil === 'blank' ? 'recognised' : 'collapsed'].push(finding);
      else claim.unfamiliar.push(element);
    }
    return claim;
  }

  /** Brings a changed block up to date without a new judgement, if it holds what it is known for. */
  renew(block: Block, meter: Meter): boolean {
    const { element } = block;
    const claimed = this.#claimed.get(element);
    if (!claimed) return false;
    const isHidden = element.isConnected && getAttribute.call(element, HIDDEN_ATTRIBUTE) !== null;
    const finding = this.#note(
      element,
      claimed,
      isHidden && block.outline ? recognise(element, claimed.place, meter) : null,
    );
    if (finding) Object.assign(block, finding);
    return finding !== null;
  }

  /** Returns the boxes that no ad has come to in time. */
  endTrials(): Element[] {
    const ended = [...this.#claimed].filter(
      ([, { trial }]) => trial && trial.endsAt <= performance.now(),
    );
    for (const [element, claimed] of ended) this.#note(element, claimed, null);
    return ended
      .map(([element]) => element)
      .filter((element) => this.#blocks.get(element)?.outline);
  }

  /** Stops trusting the places that turned out to show something, and returns the selectors that were wrong. */
  verify(isAskedFor: (element: Element) => boolean): string[] {
    const mistaken: string[] = [];
    for (const [
      element,
      {
        place: { selector },
      },
    ] of this.#claimed) {
      if (!element.isConnected) {
        this.#release(element);
        continue;
      }
      const lineage = lineageOf(element);
      const others = this.trusted.filter((other) => other.selector !== selector);
      if (others.length === this.trusted.length || lineage.some(this.#blocks.curtain.isHidden))
        continue;
      if (!isVisible(element) || isEmpty(element)) continue;
      this.trusted = others;
      // A user who restores what only memory hid may be correcting it.
      const isExcused = (block: Block | undefined): boolean =>
        block !== undefined && (!block.outline || block.allowed || block.peeked === true);
      if (!lineage.some((outer) => isExcused(this.#blocks.get(outer)) || isAskedFor(outer)))
        mistaken.push(selector);
    }
    for (const [element, { place }] of this.#claimed)
      if (mistaken.includes(place.selector)) forgetSelectors(element);
    return mistaken;
  }

  release(): void {
    this.trusted = [];
    for (const element of this.#claimed.keys()) this.#release(element);
  }

  #release(element: Element): void {
    const claimed = this.#claimed.get(element);
    claimed?.trial?.undo();
    claimed?.undo();
    this.#claimed.delete(element);
  }

  #note(element: Element, claimed: Claimed, recognition: Recognition | null): Finding | null {
    if (recognition?.finding.sketch === EMPTY_SKETCH && !recognition.isNamed) {
      // It keeps its width, which a chart or a player may measure before it draws.
      claimed.trial ??= {
        endsAt: performance.now() + TRIAL_MILLISECONDS,
        undo: repair(element, 'keep-cell')(),
      };
    } else {
      claimed.trial?.undo();
      claimed.trial = undefined;
    }
    return recognition?.finding ?? null;
  }
}
