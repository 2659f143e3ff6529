import { selectAll } from '../../../page/read/dom';
import { isEmpty } from '../../../page/read/is-empty';
import { holdOnceLoaded } from '../../../page/write/reading-position';
import { setAdopted } from './adopt-sheet';
import { CLAIMED, PATIENCE_MILLISECONDS, prehidingRules, type Prehidden } from './prehide-sheet';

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
    const text = prehidingRules(places);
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
    this.#watchdog ??= setInterval(
      () => this.set(this.#places.filter(hidesNothing)),
      PATIENCE_MILLISECONDS,
    );
  }

  endWait(): void {
    clearInterval(this.#watchdog);
    this.#watchdog = undefined;
  }
}
