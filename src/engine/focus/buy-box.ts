import type { Genre } from '../genre/genre';
import { BUY } from '../phrases/overlays';
import { Hint } from '../signals/names';
import { climb, type Page } from '../signals/page';
import { textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Content } from './content';

const PRICE = /[$€£¥₹]\s?\d|\d\s?(?:[€£₽円元]|zł|kr\b|usd|eur)/i;
/** How far from the title, in text runs, a product's price and buy controls are looked for. */
const RUNS_BEFORE = 6;
const RUNS_AFTER = 120;
const BUY_BOX_WORDS = 50;

/** A product's price, and its buy button with the sizes, colours and quantity that go with it. */
export function findBuyBox(page: Page, { title, framed }: Content, genre: Genre): number[] {
  if (title < 0) return [];
  const from = page.runParent[Math.max(0, page.runFrom[title] - RUNS_BEFORE)];
  const lastRun = page.runTo[title] + RUNS_AFTER;
  let [price, button, form] = [-1, -1, -1];
  for (let node = from; node < page.size && page.runFrom[node] <= lastRun; node++) {
    if (page.words[node] > 8 || page.landmarksAbove[node] & (Hint.Navigation | Hint.Footer))
      continue;
    const isControl =
      page.traits[node] & Trait.Button || (page.traits[node] & Trait.Link && genre === 'product');
    if (
      button < 0 &&
      isControl &&
      node > title &&
      BUY.test((textOf(page, node, 40) || page.label[node]).toLowerCase())
    )
      button = node;
    if (form < 0 && node > title && page.traits[node] & Trait.Button && !framed[node]) {
      const around = climb(
        page,
        node,
        (ancestor, child) => page.tag[child] !== 'form' && page.words[ancestor] <= BUY_BOX_WORDS,
      );
      if (page.tag[around] === 'form') form = around;
    }
    const isShort =
      page.runTo[node] - page.runFrom[node] <= 4 &&
      page.words[node] > 0 &&
      !(page.traitsAbove[node] & Trait.Link);
    if (
      price < 0 &&
      isShort &&
      (node > title || !framed[node]) &&
      PRICE.test(textOf(page, node, 40))
    )
      price = node;
  }
  if (genre !== 'product' && (price < 0 || button < 0)) return [];
  const box =
    button < 0 ? form : climb(page, button, (ancestor) => page.words[ancestor] <= BUY_BOX_WORDS);
  // Rating, stock, sizes and colours lie between the title and the button.
  const between: number[] = [];
  for (let node = title, words = 0; node < box; node++) {
    if (page.words[node] > BUY_BOX_WORDS || page.end[node] > box || framed[node]) continue;
    words += page.words[node];
    if (words <= BUY_BOX_WORDS || page.traitsBelow[node] & (Trait.Field | Trait.Button))
      between.push(node);
    node = page.end[node] - 1;
  }
  return [price, box, ...between].filter((node) => node >= 0);
}
