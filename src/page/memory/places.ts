import type { Place } from '../../core/cache/record';
import { EMPTY_SKETCH } from '../../core/cache/sketch';
import type { Work } from '../../core/slices';
import { HIDDEN_ATTRIBUTE } from '../../core/stylesheet';
import { isAdCategory } from '../../core/verdict';
import type { Block, Finding } from '../block';
import type { Blocks } from '../blocks';
import { getAttribute, isRendered, isVisible, lineageOf, selectAll } from '../dom';
import type { Meter } from '../pass/meter';
import { repair, type Undo } from '../repair/repair-marks';
import { signatureOf } from '../signature';
import { contentsOf, isEmpty } from './contents';
import { forgetSelectors, noteSelector } from './selectors';
import { isUnveiled } from './veil';

export interface Claim {
  /** Slots that are empty, or hold what they held as ads. */
  recognised: Finding[];
  /** The same, but they take up no room, so hiding them changes no layout. */
  collapsed: Finding[];
  /** These must be judged before the next paint. */
  unfamiliar: Element[];
}

/** The remembered ad slots and banners: takes each over from the veil as it appears, and checks it. */
export class Places {
  /** Those that the veil may still cover. */
  trusted: Place[];
  readonly #blocks: Blocks;
  readonly #claimed = new Map<Element, { place: Place; undo: Undo }>();

  constructor(places: Place[], blocks: Blocks) {
    this.trusted = places;
    this.#blocks = blocks;
  }

  *claim(meter: Meter): Work<Claim> {
    const matches = new Map<Element, Place>();
    for (const place of this.trusted) {
      for (const element of selectAll(document.documentElement, place.selector))
        if (!(this.#claimed.has(element) && isUnveiled(element)) && !matches.has(element))
          matches.set(element, place);
      yield;
    }
    const claim: Claim = { recognised: [], collapsed: [], unfamiliar: [] };
    const laidOut = new Set([...matches.keys()].filter(isRendered));
    for (const [element, place] of matches) {
      this.#claimed.set(element, { place, undo: repair(element, 'unveiled')() });
      noteSelector(element, place.selector);
      if (lineageOf(element).some((outer) => this.#blocks.get(outer))) continue;
      const finding = this.#recognise(element, place, meter);
      if (finding) claim[laidOut.has(element) ? 'recognised' : 'collapsed'].push(finding);
      else claim.unfamiliar.push(element);
    }
    return claim;
  }

  /** Brings a changed block up to date without a new judgement, if it holds what it is known for. */
  renew(block: Block, meter: Meter): boolean {
    const { element } = block;
    const place = this.#claimed.get(element)?.place;
    const isHidden = element.isConnected && getAttribute.call(element, HIDDEN_ATTRIBUTE) !== null;
    const finding =
      place && isHidden && block.outline ? this.#recognise(element, place, meter) : null;
    if (finding) Object.assign(block, finding);
    return finding !== null;
  }

  /** Stops trusting the places that turned out to show something, and returns those that were wrong. */
  verify(isAskedFor: (element: Element) => boolean): Place[] {
    const mistaken: Place[] = [];
    for (const [element, { place, undo }] of this.#claimed) {
      if (!element.isConnected) {
        undo();
        this.#claimed.delete(element);
        continue;
      }
      const lineage = lineageOf(element);
      if (!this.trusted.includes(place) || lineage.some(this.#blocks.curtain.isHidden)) continue;
      if (!isVisible(element) || isEmpty(element)) continue;
      this.trusted = this.trusted.filter((other) => other !== place);
      if (lineage.some((outer) => this.#blocks.get(outer) !== undefined || isAskedFor(outer)))
        continue;
      forgetSelectors(element);
      mistaken.push(place);
    }
    return mistaken;
  }

  release(): void {
    for (const { undo } of this.#claimed.values()) undo();
    this.#claimed.clear();
  }

  /** What floats is always judged afresh: it may be asked for, and it may lock the page. */
  #recognise(element: Element, { likeness, sketches }: Place, meter: Meter): Finding | null {
    const { category, reasons, region, width, height } = likeness;
    if (!isAdCategory(category) || reasons.some(({ code }) => code === 'floats')) return null;
    const contents = contentsOf(element);
    if (!contents) return null;
    const { nodesVisited, ...held } = contents;
    meter.cost.nodesVisited += nodesVisited;
    if (held.sketch !== EMPTY_SKETCH && !sketches.includes(held.sketch)) return null;
    return {
      ...held,
      element,
      level: 'calm',
      signature: signatureOf(element),
      category,
      reasons: [...reasons, { code: 'remembered' }],
      outline: { region, width, height },
    };
  }
}
