import type { Likeness } from '../../../storage/site-record/record';
import { REPAIR_ATTRIBUTE, rule } from '../../../page/write/stylesheet';
import { holdOnceLoaded } from '../../../page/write/reading-position';
import { setAdopted } from './adopt-sheet';

export interface Veiled {
  selector: string;
  likeness: Pick<Likeness, 'veil'> | null;
}

const STYLES: Record<Likeness['veil'], string> = {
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
const UNVEILED = `[${REPAIR_ATTRIBUTE}~="unveiled"]`;

export function isUnveiled(element: Element): boolean {
  return Element.prototype.matches.call(element, UNVEILED);
}

/**
 * Hides remembered places by selector, so that they are hidden from the moment that they exist. An
 * adopted sheet adds nothing to the markup and, unlike the user sheet, needs no trip to the worker.
 */
export class Veil {
  #sheet: CSSStyleSheet | undefined;
  #text = '';

  /** Replaces whatever was covered before. */
  cover(places: Veiled[]): void {
    const text = places
      .map(({ selector, likeness }) =>
        rule(`${selector}:not(${UNVEILED})`, STYLES[likeness?.veil ?? 'remove']),
      )
      .join('\n');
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
}
