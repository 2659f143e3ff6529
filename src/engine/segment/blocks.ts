import { CHROME, Hint } from '../signals/names';
import { isPageRoot, type Page } from '../signals/page';
import type { Repetition } from '../signals/repetition';
import { downwards } from '../snapshot/traverse';
import { sumOverLeaves, type Leaves } from './leaves';

/** The degree of coherence at which splitting stops (VIPS). Higher gives smaller blocks. */
const PERMITTED_COHERENCE = 0.75;
const FULL_LINE_WORDS = 20;
const SEPARATE_PARTS = CHROME | Hint.Related | Hint.Comments;

function deviation(sum: number, sumOfSquares: number, weight: number): number {
  return Math.sqrt(Math.max(0, sumOfSquares / weight - (sum / weight) ** 2));
}

function holdsSeparator(page: Page, node: number): boolean {
  for (let child = node + 1; child < page.end[node]; child = page.end[child]) {
    const otherParts = page.hintsBelow[child] & SEPARATE_PARTS & ~page.hints[node];
    if (otherParts || page.tag[child] === 'hr') return true;
  }
  return false;
}

/**
 * Splits the page from the top until each part is coherent: its leaves are alike in link density
 * and length, or it is one list of records. Returns each node's block, as that block's root.
 */
export function findBlocks(page: Page, leaves: Leaves, repetition: Repetition): Int32Array {
  const { words, linkWords } = leaves;
  const fullness = (leaf: number): number => Math.min(1, words[leaf] / FULL_LINE_WORDS);
  const linkSquares = sumOverLeaves(
    page,
    leaves,
    (leaf) => linkWords[leaf] ** 2 / (words[leaf] || 1),
  );
  const full = sumOverLeaves(page, leaves, (leaf) => words[leaf] * fullness(leaf));
  const fullSquares = sumOverLeaves(page, leaves, (leaf) => words[leaf] * fullness(leaf) ** 2);

  const coherence = (node: number): number => {
    const weight = page.words[node];
    if (weight === 0) return 1;
    if (isPageRoot(page, node) || holdsSeparator(page, node)) return 0;
    const spread =
      deviation(page.linkWords[node], linkSquares[node], weight) +
      deviation(full[node], fullSquares[node], weight);
    const isList = repetition.records[node] > 3;
    return Math.max(1 - spread, isList ? repetition.recordWords[node] / weight : 0);
  };

  const blockOf = new Int32Array(page.size);
  downwards(page.size, (node) => {
    const next = coherence(node) >= PERMITTED_COHERENCE ? page.end[node] : node + 1;
    blockOf.fill(node, node, next);
    return next;
  });
  return blockOf;
}
