import type { Reading } from '../../src/engine/model/reading';
import { Hint } from '../../src/engine/signals/names';
import { textOf } from '../../src/engine/snapshot/snapshot';
import type { Lines } from '../data/datasets';
import { showsPrice } from '../data/lines';
import { tokenise } from '../data/score';

const MAX_OCCURRENCES = 3;
const PROSE_WORDS = 12;
const MAX_PRICE_WORDS = 8;

/** The leaves that each line lies in. One that stands in many places, such as "salt", says nothing. */
function leavesWith(leafTokens: string[][], lines: string[]): number[] {
  const texts = leafTokens.map((tokens) => tokens.join(''));
  const leafAt = texts.flatMap((text, leaf) => Array<number>(text.length).fill(leaf));
  const all = texts.join('');
  return lines.flatMap((line) => {
    const wanted = tokenise(line).join('');
    const starts = wanted ? [...all.matchAll(new RegExp(wanted, 'g'))] : [];
    if (starts.length > MAX_OCCURRENCES) return [];
    return starts.flatMap(({ index }) =>
      [...new Set(leafAt.slice(index, index + wanted.length))].filter(
        (leaf) => wanted.length > 15 || texts[leaf].length < 4 * wanted.length,
      ),
    );
  });
}

/**
 * Labels the leaves of a page of which only some lines are known: those lines, the prose between
 * the ones that stay, and the links of the site's menus and footer. The rest are `null`.
 */
export function labelLines(
  { page, leaves, title }: Reading,
  leafTokens: string[][],
  { keep, drop, prices }: Lines,
): (number | null)[] {
  const kept = leavesWith(leafTokens, keep);
  const price = leaves.node.findIndex(
    (node, leaf) =>
      node > title &&
      leafTokens[leaf].length > 0 &&
      leaves.words[leaf] <= MAX_PRICE_WORDS &&
      prices.some((amount) => showsPrice(textOf(page, node, 100), amount)),
  );
  const [first, last] = [Math.min(...kept), Math.max(...kept)];
  const labels = leaves.node.map((node, leaf): number | null => {
    const isFramed = page.landmarksAbove[node] & (Hint.Navigation | Hint.Footer);
    if (isFramed) return leaves.linkWords[leaf] > 0 ? 0 : null;
    const isProse = leaves.words[leaf] - leaves.linkWords[leaf] >= PROSE_WORDS;
    const isKin = (other: number): boolean => page.parent[leaves.node[other]] === page.parent[node];
    return isProse && leaf > first && leaf < last && kept.some(isKin) ? 1 : null;
  });
  for (const leaf of leavesWith(leafTokens, drop)) labels[leaf] = 0;
  for (const leaf of price < 0 ? kept : [...kept, price]) labels[leaf] = 1;
  return labels;
}
