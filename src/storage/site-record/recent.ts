import { LRUCache } from 'lru-cache';

/** A stored list, most recent first, as a cache. Its `values()` are such a list again. */
export function openRecent<Entry extends object>(
  entries: Entry[],
  max: number,
  keyOf: (entry: Entry) => string,
): LRUCache<string, Entry> {
  const cache = new LRUCache<string, Entry>({ max });
  for (const entry of entries.toReversed()) cache.set(keyOf(entry), entry);
  return cache;
}
