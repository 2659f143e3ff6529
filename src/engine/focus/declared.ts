import type { Genre } from '../genre/genre';
import type { Page } from '../signals/page';

/** What a page says of itself in JSON-LD and microdata. Any of it may be missing or wrong. */
export interface Declared {
  /** Lower-cased schema.org types. */
  types: Set<string>;
  /** A recipe's ingredients and steps. */
  recipeLines: string[];
  prices: number[];
}

const MAX_DEPTH = 6;
const MAX_LINES = 200;
const RECIPE_KEYS = new Set(['recipeIngredient', 'ingredients', 'recipeInstructions']);
/** What these hold is not the page's own subject. */
const ASIDE_KEYS = new Set(['itemListElement', 'isRelatedTo', 'isSimilarTo', 'itemReviewed']);
const GENRE_OF_TYPE: [string, Genre][] = [
  ['qapage', 'forum'],
  ['discussionforumposting', 'forum'],
  ['recipe', 'article'],
  ['jobposting', 'service'],
];

function linesOf(value: unknown, depth: number): string[] {
  if (typeof value === 'string') return value.replace(/<[^<>]*>/g, '\n').split('\n');
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return [];
  const { text, itemListElement } = value as Record<string, unknown>;
  const parts: unknown[] = Array.isArray(value) ? value : [itemListElement ?? text];
  return parts.flatMap((part) => linesOf(part, depth + 1));
}

function collect(value: unknown, declared: Declared, depth: number): void {
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return;
  for (const [key, part] of Object.entries(value) as [string, unknown][]) {
    if (key === '@type')
      for (const type of linesOf(part, 0)) declared.types.add(type.toLowerCase());
    else if (RECIPE_KEYS.has(key))
      declared.recipeLines.push(...linesOf(part, 0).slice(0, MAX_LINES));
    else if (key === 'price' || key === 'lowPrice') declared.prices.push(Number(part));
    else if (!ASIDE_KEYS.has(key)) collect(part, declared, depth + 1);
  }
}

function parse(json: string): unknown {
  try {
    // Many sites leave raw line breaks in their strings.
    return JSON.parse(json.replace(/[\n\r\t]/g, ' '));
  } catch {
    return null;
  }
}

export function itemTypeOf(page: Page, node: number): string | undefined {
  return page.purpose[node] ? /itemtype=(\w+)/.exec(page.purpose[node])?.[1] : undefined;
}

export function readDeclared(page: Page): Declared {
  const declared: Declared = { types: new Set(), recipeLines: [], prices: [] };
  for (const json of page.meta.linkedData) collect(parse(json), declared, 0);
  for (let node = 0; node < page.size; node++) {
    const type = itemTypeOf(page, node);
    if (type) declared.types.add(type);
  }
  return declared;
}

/** Only the types that sites do not put on every page are believed. */
export function declaredGenre({ types }: Declared): Genre | undefined {
  return GENRE_OF_TYPE.find(([type]) => types.has(type))?.[1];
}
