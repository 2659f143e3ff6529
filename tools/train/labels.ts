import { countTokens } from '../data/score';

const SHINGLE = 3;
const MAX_OCCURRENCES = 60;
const NEARBY_LEAVES = 4;
const PARAPHRASE_OVERLAP = 0.6;

interface Match {
  page: number;
  main: number;
  length: number;
}

function findMatches(page: string[], main: string[]): Match[] {
  const shingleAt = (tokens: string[], at: number): string =>
    tokens.slice(at, at + SHINGLE).join(' ');
  const places = new Map<string, number[]>();
  for (let at = 0; at + SHINGLE <= main.length; at++) {
    const shingle = shingleAt(main, at);
    places.set(shingle, [...(places.get(shingle) ?? []).slice(-MAX_OCCURRENCES), at]);
  }
  const matches: Match[] = [];
  for (let at = 0; at + SHINGLE <= page.length; at++) {
    for (const start of places.get(shingleAt(page, at)) ?? []) {
      if (at > 0 && start > 0 && page[at - 1] === main[start - 1]) continue;
      let length = SHINGLE;
      while (at + length < page.length && page[at + length] === main[start + length]) length++;
      matches.push({ page: at, main: start, length });
    }
  }
  return matches.sort((a, b) => b.length - a.length);
}

/**
 * The share of each leaf's tokens that are main text. The longest common passages are matched
 * first and each main token is used once, so a table of contents does not pass for its headings.
 */
export function labelLeaves(leafTokens: string[][], main: string[]): number[] {
  const page = leafTokens.flat();
  const leafOf = leafTokens.flatMap((tokens, leaf) => tokens.map(() => leaf));
  const pageUsed = new Uint8Array(page.length);
  const mainUsed = new Uint8Array(main.length);
  const matched = leafTokens.map(() => 0);
  for (const match of findMatches(page, main)) {
    for (let step = 0; step < match.length; step++) {
      if (pageUsed[match.page + step] || mainUsed[match.main + step]) continue;
      pageUsed[match.page + step] = mainUsed[match.main + step] = 1;
      matched[leafOf[match.page + step]]++;
    }
  }

  // What is left of the main text is too short to shingle, or reworded. It goes to leaves near the rest.
  const left = countTokens(main.filter((_, at) => !mainUsed[at]));
  const unmatched: string[][] = leafTokens.map(() => []);
  page.forEach((token, at) => pageUsed[at] || unmatched[leafOf[at]].push(token));
  const isContent = (leaf: number): boolean => matched[leaf] > leafTokens[leaf]?.length / 2;
  const claim = (leaf: number): void => {
    const isNear = Array.from(
      { length: 2 * NEARBY_LEAVES + 1 },
      (_, step) => leaf + step - NEARBY_LEAVES,
    ).some(isContent);
    const found = [...countTokens(unmatched[leaf])].map(
      ([token, count]) => [token, Math.min(count, left.get(token) ?? 0)] as const,
    );
    const count = found.reduce((sum, [, available]) => sum + available, 0);
    if (
      !isNear ||
      count === 0 ||
      matched[leaf] + count < PARAPHRASE_OVERLAP * leafTokens[leaf].length
    )
      return;
    for (const [token, available] of found) left.set(token, (left.get(token) ?? 0) - available);
    matched[leaf] += count;
    unmatched[leaf] = [];
  };
  for (let leaf = 0; leaf < leafTokens.length; leaf++) claim(leaf);
  for (let leaf = leafTokens.length - 1; leaf >= 0; leaf--) claim(leaf);
  return matched.map((count, leaf) => count / (leafTokens[leaf].length || 1));
}
