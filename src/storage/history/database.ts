import type { DBSchema } from 'idb';
import * as v from 'valibot';
import { lazyDatabase } from '../database';
import { HistoryEntrySchema, MAX_HISTORY, type HistoryEntry } from './entry';

interface Schema extends DBSchema {
  visits: { key: string; value: HistoryEntry; indexes: { at: number; site: string } };
}

const open = lazyDatabase<Schema>('history', (database) => {
  const visits = database.createObjectStore('visits', { keyPath: 'id' });
  visits.createIndex('at', 'at');
  visits.createIndex('site', 'site');
});

/** A later report of a visit replaces the earlier one and keeps its time, unless that has been cleared. */
export async function putVisit(entry: HistoryEntry, isFirst: boolean): Promise<void> {
  const { store, done } = (await open()).transaction('visits', 'readwrite');
  const write = async (): Promise<void> => {
    const earlier = await store.get(entry.id);
    if (!earlier && !isFirst) return;
    await store.put({ ...entry, at: earlier?.at ?? entry.at });
    const excess = earlier ? 0 : (await store.count()) - MAX_HISTORY;
    if (excess > 0)
      for (const id of await store.index('at').getAllKeys(null, excess)) await store.delete(id);
  };
  await Promise.all([write(), done]);
}

/** `damaged` counts the entries that cannot be read. They stay stored. */
export async function readHistory(): Promise<{ entries: HistoryEntry[]; damaged: number }> {
  const all = await (await open()).getAll('visits');
  const entries = all.filter((entry) => v.is(HistoryEntrySchema, entry));
  return { entries, damaged: all.length - entries.length };
}

/** `null` clears every site. */
export async function clearHistory(site: string | null): Promise<void> {
  const database = await open();
  if (site === null) return database.clear('visits');
  const ids = await database.getAllKeysFromIndex('visits', 'site', site);
  const { store, done } = database.transaction('visits', 'readwrite');
  await Promise.all([...ids.map((id) => store.delete(id)), done]);
}
