import type { Lines } from './datasets';
import { tokenise } from './score';

/** As one string with no spaces, because markup decides where an amount and its unit are split. */
function squeeze(text: string): string {
  return tokenise(text).join('');
}

function linesIn(text: string, lines: string[]): string[] {
  const squeezed = squeeze(text);
  return lines.filter((line) => squeezed.includes(squeeze(line)));
}

/** Whether a text shows a price such as "1759.99", however it groups the digits. */
export function showsPrice(text: string, price: string): boolean {
  const [, whole, cents = ''] = /^(.*?)(?:[.,](\d\d?))?$/.exec(price.trim()) ?? [];
  const digits = whole.replace(/\D/g, '').replace(/\B(?=(?:\d{3})+$)/g, "[\\s.,'’]?");
  const fraction = Number(cents) > 0 ? `\\D{0,3}${cents}` : '';
  return new RegExp(`(?<!\\d[.,]?)${digits}${fraction}(?![1-9]|0{3})`).test(text);
}

/** The labelled lines and prices that a text shows. */
export function shownOf(text: string, { keep, drop, prices }: Lines): Lines {
  return {
    keep: linesIn(text, keep),
    drop: linesIn(text, drop),
    prices: prices.filter((price) => showsPrice(text, price)),
  };
}

/**
 * Where some lines must go, the F1 over lines. Otherwise 1 if all that the page showed is still
 * there, and 0 if not. `null` if it showed none.
 */
export function scoreLines(before: Lines, after: Lines): number | null {
  const [wanted, kept] = [before, after].map(({ keep, prices }) => keep.length + prices.length);
  if (wanted === 0) return null;
  if (before.drop.length === 0) return Number(kept >= wanted);
  return (2 * kept) / (wanted + kept + after.drop.length);
}
