import type { Match, Summary } from './entry';
import { canonicalAddress, type Families } from './families';

export interface Result extends Match {
  /** Its mirrors and other versions that match too. */
  copies: Summary[];
}

/** One result for each family, in its best match's place: the newest match at that address. */
export function collapse(matches: Match[], families: Families): Result[] {
  const groups = new Map<number, Match[]>();
  for (const match of matches) {
    const root = families.familyOf(match.entry);
    const group = groups.get(root) ?? [];
    group.push(match);
    groups.set(root, group);
  }
  return [...groups.values()].map((group) => {
    if (group.length === 1) return { ...group[0], copies: [] };
    const address = canonicalAddress(group[0].entry.summary.url);
    const entries = group
      .map(({ entry }) => entry)
      .sort((a, b) => b.summary.savedAt - a.summary.savedAt);
    const shown = entries.findIndex(({ summary }) => canonicalAddress(summary.url) === address);
    const [entry] = entries.splice(shown, 1);
    return { ...group[0], entry, copies: entries.map(({ summary }) => summary) };
  });
}
