import { REPAIR_ATTRIBUTE } from '../../core/stylesheet';
import { setAdopted } from './adopt-sheet';

export interface Veiled {
  selector: string;
  likeness: { keepsSpace: boolean } | null;
}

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
      .map(({ selector, likeness }) => {
        const style = likeness?.keepsSpace
          ? 'visibility: hidden !important; opacity: 0 !important'
          : 'display: none !important';
        return `${selector}:not(${UNVEILED}) { ${style} }`;
      })
      .join('\n');
    if (text === this.#text) return;
    this.#text = text;
    const sheet = (this.#sheet ??= new CSSStyleSheet());
    sheet.replaceSync(text);
    setAdopted(sheet, text !== '');
  }
}
