import { CATEGORIES, type Category } from '../../engine/verdict';
import type { HistoryEntry } from '../../storage/history/entry';

export function blockCountOf({ blocks }: HistoryEntry): number {
  return Object.values(blocks).reduce((sum, count) => sum + count, 0);
}

/** The entries whose title or address has every word. */
export function search(entries: HistoryEntry[], query: string): HistoryEntry[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return entries;
  return entries.filter(({ title, url }) => {
    const text = `${title} ${url}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

export interface Period {
  /** Local midnight of its first day. */
  start: number;
  days: number;
  blocks: number;
}

const MAX_PERIODS = 60;

function dayNumberOf(at: number): number {
  const date = new Date(at);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
}

/** Hidden blocks for each local day from the first entry to the last, or each run of days if there are many. */
export function blocksOverTime(entries: HistoryEntry[]): Period[] {
  if (entries.length === 0) return [];
  const numbers = entries.map(({ at }) => dayNumberOf(at));
  const first = Math.min(...numbers);
  const span = Math.max(...numbers) - first + 1;
  const days = Math.ceil(span / MAX_PERIODS);
  const periods = Array.from({ length: Math.ceil(span / days) }, (_, index) => ({
    start: new Date(1970, 0, 1 + first + index * days).getTime(),
    days,
    blocks: 0,
  }));
  entries.forEach(
    (entry, index) =>
      (periods[Math.floor((numbers[index] - first) / days)].blocks += blockCountOf(entry)),
  );
  return periods;
}

/** Largest first, without the categories that never occur. */
export function blocksByCategory(entries: HistoryEntry[]): [Category, number][] {
  return CATEGORIES.map((category): [Category, number] => [
    category,
    entries.reduce((sum, { blocks }) => sum + (blocks[category] ?? 0), 0),
  ])
    .filter(([, count]) => count > 0)
    .sort((a, b) => b[1] - a[1]);
}
