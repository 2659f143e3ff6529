import { LRUCache } from 'lru-cache';
import { joinParts } from '../engine/snapshot/parts';
import type { Snapshot } from '../engine/snapshot/snapshot';

const MAX_UPLOADS = 16;
/** The first parts of large snapshots, by tab and upload. If the worker stops, the page starts again. */
const uploads = new LRUCache<string, Snapshot[]>({
  max: MAX_UPLOADS,
  ttl: 60_000,
  ttlAutopurge: true,
});

export function addPart(key: string, part: Snapshot): void {
  uploads.set(key, [...(uploads.get(key) ?? []), part]);
}

export function takeSnapshot(key: string, last: Snapshot, count: number): Snapshot {
  const parts = [...(uploads.get(key) ?? []), last];
  uploads.delete(key);
  if (parts.length !== count)
    throw new Error('Part of the page was lost on its way to the worker.');
  return joinParts(parts);
}
