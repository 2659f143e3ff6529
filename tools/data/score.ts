export interface Score {
  precision: number;
  recall: number;
  f1: number;
}

const BY_CHARACTER = '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Thai}';
const TOKEN = new RegExp(`[${BY_CHARACTER}]|(?:(?![${BY_CHARACTER}])[\\p{L}\\p{N}_])+`, 'gu');

/** Lower-cased words; Han, kana and Thai by character. */
export function tokenise(text: string): string[] {
  return text.toLowerCase().match(TOKEN) ?? [];
}

export function countTokens(tokens: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
  return counts;
}

/** Bag-of-words overlap. Empty text is a perfect answer only where nothing was wanted. */
export function scoreTokens(found: string[], wanted: string[]): Score {
  if (found.length === 0 && wanted.length === 0) return { precision: 1, recall: 1, f1: 1 };
  const wantedCounts = countTokens(wanted);
  let shared = 0;
  for (const [token, count] of countTokens(found))
    shared += Math.min(count, wantedCounts.get(token) ?? 0);
  if (shared === 0) return { precision: 0, recall: 0, f1: 0 };
  return {
    precision: shared / found.length,
    recall: shared / wanted.length,
    f1: (2 * shared) / (found.length + wanted.length),
  };
}

/** Recall after cleaning over recall before; `null` where the page never showed its content. */
export function contentKept(before: Score, after: Score): number | null {
  return before.recall > 0 ? Math.min(1, after.recall / before.recall) : null;
}

export function mean(values: number[]): number | null {
  return values.length > 0 ? values.reduce((sum, value) => sum + value, 0) / values.length : null;
}
