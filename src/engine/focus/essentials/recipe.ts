import { INGREDIENTS, METHOD } from '../../phrases/recipes';
import { Hint } from '../../signals/names';
import { climb, type Page } from '../../signals/page';
import { childrenOf, contains, textOf } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import { outermost, type Surroundings } from './surroundings';

const AMOUNT = /^\W{0,2}[\d¼½¾⅓⅔]/;
const MEASURE = /[\d¼½¾⅓⅔] ?(?:k?g|[mcd]l|oz|lbs?|cups?|tb?sp|teaspoons?|tablespoons?|el|tl)\b/i;
const MAX_HEADING_WORDS = 6;
const MAX_PART_WORDS = 1200;
/** A card's times, servings and notes. */
const CARD_WORDS = 150;
const HEADLINE_WORDS = 4;
const KEY_LENGTH = 30;

function listsAmounts(page: Page, node: number): boolean {
  if (page.runTo[node] - page.runFrom[node] < 3 || page.words[node] > 300) return false;
  if (!AMOUNT.test(textOf(page, node, 4)) && page.tag[node] !== 'ul') return false;
  const items = childrenOf(page, node).filter((item) => page.words[item] > 1);
  const texts = items.map((item) => textOf(page, item, 20));
  return (
    items.length >= 3 &&
    texts.filter((text) => AMOUNT.test(text)).length >= items.length / 2 &&
    texts.filter((text) => MEASURE.test(text)).length >= 2
  );
}

function isHeading(page: Page, node: number, phrase: RegExp): boolean {
  return (
    page.words[node] > 0 &&
    page.words[node] <= MAX_HEADING_WORDS &&
    page.linkWords[node] === 0 &&
    (page.traits[node] & Trait.Block) !== 0 &&
    phrase.test(textOf(page, node, 40).toLowerCase())
  );
}

function isTeasers(page: Page, node: number): boolean {
  return (
    (page.traitsBelow[node] & Trait.Heading) !== 0 &&
    page.linkWords[node] > Math.max(0.7 * page.words[node], HEADLINE_WORDS * page.links[node]) &&
    page.fields[node] === 0
  );
}

/** A heading with what follows it, up to the next of its rank. */
function sectionOf(page: Page, heading: number): number[] {
  const first = climb(
    page,
    heading,
    (up) => page.words[up] <= page.words[heading] + 2 * MAX_HEADING_WORDS,
  );
  const parts = [first];
  const parent = page.parent[first];
  for (let node = page.end[first], words = 0; node < page.end[parent]; node = page.end[node]) {
    words += page.words[node];
    const isNext = page.traits[node] & Trait.Heading && page.tag[node] < page.tag[heading];
    const isOther = page.hints[node] & (Hint.Comments | Hint.Related | Hint.Footer);
    if (isNext || isOther || (parts.length > 1 && isTeasers(page, node)) || words > MAX_PART_WORDS)
      break;
    if (page.tag[node] === page.tag[heading] && page.traits[node] & Trait.Heading && words > 20)
      break;
    parts.push(node);
  }
  return parts;
}

function keyOf(text: string): string {
  return text
    .toLowerCase()
    .replace(/&#?\w+;|[^\p{L}\p{N}]/gu, '')
    .slice(0, KEY_LENGTH);
}

/** The blocks that say what the page's JSON-LD gives as ingredients and steps. */
function declaredLines({ page, reading, declared }: Surroundings): number[] {
  if (declared.recipeLines.length === 0) return [];
  const keys = new Set(declared.recipeLines.map(keyOf).filter(({ length }) => length > 5));
  return reading.leaves.node
    .filter(
      (node) =>
        page.linkWords[node] < page.words[node] &&
        keys.has(keyOf(textOf(page, node, 4 * KEY_LENGTH))),
    )
    .map((node) => page.parent[climb(page, node, (up) => page.words[up] <= page.words[node] + 3)])
    .filter((list) => page.words[list] <= MAX_PART_WORDS);
}

/** Every ingredient and step, and the card around them. */
export function findRecipe(around: Surroundings): number[] {
  const { page, content, declared, genre } = around;
  const find = (test: (node: number) => boolean): number[] =>
    outermost(
      page,
      0,
      (node) => !(page.landmarksAbove[node] & (Hint.Navigation | Hint.Footer)) && test(node),
    );
  const amounts = find((node) => !content.framed[node] && listsAmounts(page, node));
  const ingredients = find((node) => isHeading(page, node, INGREDIENTS));
  if (amounts.length + ingredients.length === 0 && !declared.types.has('recipe')) return [];
  const method = find((node) => isHeading(page, node, METHOD));
  // A cosmetic's ingredients are no recipe.
  if (
    genre === 'product' &&
    amounts.length === 0 &&
    !declared.types.has('recipe') &&
    method.length === 0
  )
    return [];
  const parts = [
    ...amounts,
    ...declaredLines(around),
    ...[...ingredients, ...method].flatMap((heading) => sectionOf(page, heading)),
    ...find((node) => (page.hints[node] & Hint.Recipe) !== 0 && page.words[node] <= MAX_PART_WORDS),
  ];
  const inParts = (box: number): number =>
    outermost(page, box, (node) => parts.includes(node)).reduce(
      (sum, node) => sum + page.words[node],
      0,
    );
  return [...new Set(parts)].map((part) =>
    climb(
      page,
      part,
      (up) =>
        !childrenOf(page, up).some((child) => !parts.includes(child) && isTeasers(page, child)) &&
        !contains(page, up, content.title) &&
        page.words[up] <= 2 * MAX_PART_WORDS &&
        page.words[up] - inParts(up) <= CARD_WORDS,
    ),
  );
}
