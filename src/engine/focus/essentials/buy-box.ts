import { Hint } from '../../signals/names';
import { isBuyControl, isPrice } from '../../signals/offer';
import { climb } from '../../signals/page';
import { textOf } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import { outermost, type Surroundings } from './surroundings';

/** How far from the title, in text runs, a product's price and buy controls are looked for. */
const RUNS_BEFORE = 10;
const RUNS_AFTER = 120;
/** On a page that is not taken for a product's, and for a price in the site's frame. */
const RUNS_CLOSE = 25;
/** The price, the price before, and the saving. */
const PRICES = 3;
const BUY_BOX_WORDS = 50;

function nearTitle(
  { page, content }: Surroundings,
  test: (node: number) => boolean,
  runsAfter = RUNS_AFTER,
): number[] {
  const [from, to] = [page.runFrom[content.title], page.runTo[content.title]];
  return outermost(
    page,
    0,
    (node) =>
      page.runFrom[node] >= from - RUNS_BEFORE &&
      page.runFrom[node] <= to + runsAfter &&
      !(page.landmarksAbove[node] & (Hint.Navigation | Hint.Footer)) &&
      test(node),
  );
}

/** Where the title is not the product's, its description still leads to the price. */
function pricesByText({ page, content }: Surroundings): number[] {
  const distance = (node: number): number => Math.abs(page.runFrom[node] - content.runTo);
  return outermost(page, 0, (node) => distance(node) <= RUNS_AFTER && isPrice(page, node))
    .filter((node) => !content.framed[node] && !(page.traitsAbove[node] & Trait.Link))
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, PRICES);
}

/** The prices nearest to the title, and the first that says what the page declares. */
export function findPrices(around: Surroundings): number[] {
  const { page, content, genre, declared } = around;
  const { title, framed } = content;
  const all = title < 0 ? [] : nearTitle(around, (node) => isPrice(page, node));
  const distance = (node: number): number => page.runFrom[node] - page.runTo[title];
  const near = all
    .filter((node) => !(page.traitsAbove[node] & Trait.Link) && (node > title || !framed[node]))
    .filter((node) => distance(node) <= RUNS_CLOSE || (genre === 'product' && !framed[node]));
  const isDeclared = (node: number): boolean =>
    declared.prices.some((price) =>
      textOf(page, node, 40)
        .replace(/\D/g, '')
        .includes(String(Math.trunc(price))),
    );
  const found = [
    ...near.filter((node) => node < title),
    ...near.filter((node) => node > title).slice(0, PRICES),
    ...all.filter(isDeclared).slice(0, 1),
  ];
  return found.length === 0 && genre === 'product' ? pricesByText(around) : found;
}

/** A product's buy button, with the sizes, colours and quantity that go with it. */
export function findBuyBox(around: Surroundings): number[] {
  const { page, content, genre } = around;
  const { title, framed } = content;
  const isProduct = genre === 'product';
  if (title < 0 || (!isProduct && findPrices(around).length === 0)) return [];
  const formOf = (button: number): number =>
    climb(
      page,
      button,
      (up, child) => page.tag[child] !== 'form' && page.words[up] <= BUY_BOX_WORDS,
    );
  const isButton = (node: number): boolean => (page.traits[node] & Trait.Button) !== 0;
  const [button, twin] = nearTitle(
    around,
    (node) => node > title && (isProduct || isButton(node)) && isBuyControl(page, node),
    // Its column can follow the description in the markup.
    isProduct ? 2 * RUNS_AFTER : RUNS_AFTER,
  );
  const boxOf = (node: number): number =>
    climb(page, node, (up) => page.words[up] <= BUY_BOX_WORDS);
  const box = button
    ? boxOf(button)
    : nearTitle(around, (node) => isProduct && node > title && isButton(node) && !framed[node])
        .map(formOf)
        .find((node) => page.tag[node] === 'form');
  if (box === undefined) return [];
  // Rating, stock, sizes and colours lie between the title and the button.
  const parts = [box];
  for (let node = title, words = 0; node < box; node++) {
    if (page.words[node] > BUY_BOX_WORDS || page.end[node] > box || framed[node]) continue;
    words += page.words[node];
    if (words <= BUY_BOX_WORDS || page.traitsBelow[node] & (Trait.Field | Trait.Button))
      parts.push(node);
    node = page.end[node] - 1;
  }
  // A page can have its button twice, of which one shows only on phones.
  return twin && isProduct && !framed[twin] ? [...parts, boxOf(twin)] : parts;
}
