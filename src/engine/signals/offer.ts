import { BUY } from '../phrases/overlays';
import { textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import { Hint } from './names';
import type { Page } from './page';

const PRICE =
  /[\p{Sc}]\s?\d|\d\s?(?:[\p{Sc}円元원]|(?:zł|kr|kč|ft|lei|tl|руб|грн|usd|eur|gbp|chf)(?!\p{L}))|(?<!\p{L})(?:rs|rp|kr|chf|usd|eur|gbp|aed)\.?\s?\d/iu;
const MAX_PRICE_RUNS = 4;
const MAX_WORDS = 8;

export function showsPrice(page: Page, node: number): boolean {
  return PRICE.test(textOf(page, node, 100));
}

export function isPrice(page: Page, node: number): boolean {
  if (page.words[node] === 0 || page.words[node] > MAX_WORDS) return false;
  if (page.runTo[node] - page.runFrom[node] > MAX_PRICE_RUNS) return false;
  const text = textOf(page, node, 40);
  return PRICE.test(text) || ((page.hints[node] & Hint.Price) !== 0 && /\d/.test(text));
}

export function isBuyControl(page: Page, node: number): boolean {
  return (
    (page.traits[node] & (Trait.Button | Trait.Link)) !== 0 &&
    page.words[node] <= MAX_WORDS &&
    BUY.test((textOf(page, node, 40) || page.label[node]).toLowerCase())
  );
}
