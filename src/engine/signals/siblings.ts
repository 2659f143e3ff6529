import { findIn } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import { climb, type Page } from './page';

const NEIGHBOURS_EACH_WAY = 4;
const MAX_LENGTH_RATIO = 5;
const PROSE_WORDS = 20;

export function previousSibling({ parent }: Page, node: number): number {
  let previous = node - 1;
  if (previous <= parent[node]) return -1;
  while (parent[previous] !== parent[node]) previous = parent[previous];
  return previous;
}

export function nextSibling({ parent, end }: Page, node: number): number {
  return node > 0 && end[node] < end[parent[node]] ? end[node] : -1;
}

/** The nearest siblings on both sides, so that a long list costs no more than a short one. */
export function neighboursOf(page: Page, node: number, eachWay = NEIGHBOURS_EACH_WAY): number[] {
  const neighbours: number[] = [];
  for (const step of [previousSibling, nextSibling]) {
    let sibling = step(page, node);
    for (let count = 0; sibling >= 0 && count < eachWay; count++) {
      if (!(page.traits[sibling] & Trait.Concealed)) neighbours.push(sibling);
      sibling = step(page, sibling);
    }
  }
  return neighbours;
}

/** The neighbours that are records of the same list: posts, tiles or results. Names play no part. */
export function recordsBeside(page: Page, node: number): number[] {
  const isRecord = (block: number): boolean =>
    page.traitsBelow[block] & (Trait.Link | Trait.Button) ? page.words[block] >= 2 : false;
  if (!isRecord(node) || page.traits[node] & Trait.Paragraph) return [];
  return neighboursOf(page, node).filter(
    (other) =>
      page.tag[other] === page.tag[node] &&
      isRecord(other) &&
      page.words[other] < MAX_LENGTH_RATIO * page.words[node] &&
      page.words[node] < MAX_LENGTH_RATIO * page.words[other],
  );
}

/** The outermost element that shows no more than this one. */
function wrapperOf(page: Page, node: number): number {
  const counts = [page.words, page.media, page.links, page.fields];
  return climb(page, node, (ancestor) => counts.every((count) => count[ancestor] === count[node]));
}

export function isProse(page: Page, node: number): boolean {
  return (
    (page.traits[node] & Trait.Paragraph) !== 0 &&
    page.words[node] - page.linkWords[node] >= PROSE_WORDS
  );
}

/** Whether a block stands among the paragraphs of a text. */
export function interruptsProse(page: Page, node: number): boolean {
  return neighboursOf(page, wrapperOf(page, node), 2).some((other) => isProse(page, other));
}

/** A manual shows a thing, and then its code. */
export function isExample(page: Page, node: number): boolean {
  const next = nextSibling(page, wrapperOf(page, node));
  return (
    next >= 0 &&
    page.words[next] > 0 &&
    findIn(
      page,
      next,
      (part) => page.tag[part] === 'pre' && page.words[part] > 0.8 * page.words[next],
    ) >= 0
  );
}
