import { selectAll } from '../../../page/read/dom';
import { isEmpty } from '../../../page/read/is-empty';
import { holdOnceLoaded } from '../../../page/write/reading-position';
import { REPAIR_ATTRIBUTE, rule } from '../../../page/write/stylesheet';
import type { Appearance } from '../../../storage/site-record/record';
import { setAdopted } from './adopt-sheet';

export interface Prehidden {
  selector: string;
  likeness: Pick<Appearance, 'veil'> | null;
}

const STYLES: Record<Appearance['veil'], string> = {
  /** For what is named as noise. The next two are for places that content may share. */
  remove: 'display: none',
  /** Scripts can still measure its width. */
  flatten:
    'height: 0; min-height: 0; padding-block: 0; margin-block: 0; border-block-width: 0; overflow: hidden; visibility: hidden',
  /** A dialog can still take the focus. */
  fade: 'opacity: 0; pointer-events: none',
  /** Its room must be measured, to repair the layout around it. */
  blank: 'visibility: hidden; opacity: 0',
};
const CLAIMED = `[${REPAIR_ATTRIBUTE}~="claimed"]`;
/** How long something stays prehidden that no pass has checked. */
const PATIENCE_MILLISECONDS = 1500;

export function isClaimed(element: Element): boolean {
  return Element.prototype.matches.call(element, CLAIMED);
}

function hidesNothing({ selector }: Prehidden): boolean {
  return selectAll(document.documentElement, `${selector}:not(${CLAIMED})`).every(isEmpty);
}

/**
 * Hides remembered places by selector, so that they are hidden from the moment that they exist. An
 * adopted sheet adds nothing to the markup and, unlike the user sheet, needs no trip to the worker.
 */
export class Prehide {
  #places: Prehidden[] = [];
  #sheet: CSSStyleSheet | undefined;
  #text = '';
  #watchdog: ReturnType<typeof setInterval> | undefined;

  /** Replaces whatever was prehidden before. */
  set(places: Prehidden[]): void {
    const text = places
      .map(({ selector, likeness }) =>
        rule(`${selector}:not(${CLAIMED})`, STYLES[likeness?.veil ?? 'remove']),
      )
      .join('\n');
    this.#places = places;
    if (text === this.#text) return;
    this.#text = text;
    const sheet = (this.#sheet ??= new CSSStyleSheet());
    const isCovered = (element: Element): boolean =>
      places.some(({ selector }) => Element.prototype.matches.call(element, selector));
    const returnToLine = holdOnceLoaded(isCovered);
    sheet.replaceSync(text);
    setAdopted(sheet, text !== '');
    returnToLine();
  }

  /** Until `endWait`, whatever is prehidden shows if the worker takes too long over it. */
  awaitPass(): void {
    if (this.#places.length === 0) return;
    this.#watchdog ??= setInterval(() => {
      try {
        this.set(this.#places.filter(hidesNothing));
      } catch {
        // The record has not been checked yet, and may hold a selector that is none.
        this.set([]);
      }
    }, PATIENCE_MILLISECONDS);
  }

  endWait(): void {
    clearInterval(this.#watchdog);
    this.#watchdog = undefined;
  }
}
