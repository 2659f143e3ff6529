import type { DBSchema, IDBPObjectStore } from 'idb';
import * as v from 'valibot';
import { lazyDatabase } from '../../../storage/database';
import { idOf, SavedPageSchema, type PageContent, type SavedPage } from './page';

interface Schema extends DBSchema {
  pages: { key: string; value: SavedPage; indexes: { savedAt: number } };
}

const NAME = 'library';
const open = lazyDatabase<Schema>(NAME, (database) =>
  database.createObjectStore('pages').createIndex('savedAt', 'savedAt'),
);

/** Tells `onChange` the ids of the pages that are written or deleted, by any part of Winnow. */
export function watchLibrary(onChange: (ids: string[]) => void): void {
  new BroadcastChannel(NAME).onmessage = ({ data }: MessageEvent<string[]>) => onChange(data);
}

/** All or nothing. `write` returns the ids that it changed. */
async function change(
  write: (store: IDBPObjectStore<Schema, ['pages'], 'pages', 'readwrite'>) => Promise<string[]>,
): Promise<string[]> {
  const { store, done } = (await open()).transaction('pages', 'readwrite', {
    durability: 'strict',
  });
  const [ids] = await Promise.all([write(store), done]).catch((error: unknown) => {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    throw isFull ? new Error('The browser has no room left for the library.') : error;
  });
  const channel = new BroadcastChannel(NAME);
  channel.postMessage(ids);
  channel.close();
  return ids;
}

export async function savePage(content: PageContent): Promise<string> {
  const id = await idOf(content);
  await change(async (store) => [await store.put({ ...content, savedAt: Date.now() }, id)]);
  return id;
}

/** Returns how many were new. A page that is already there stays as it is. */
export async function addPages(pages: SavedPage[]): Promise<number> {
  const byId = new Map<string, SavedPage>();
  for (const page of pages) byId.set(await idOf(page), page);
  const added = await change(async (store) => {
    const present = new Set(await store.getAllKeys());
    return Promise.all(
      [...byId].flatMap(([id, page]) => (present.has(id) ? [] : [store.put(page, id)])),
    );
  });
  return added.length;
}

/** `null` deletes every page. */
export async function deletePages(ids: string[] | null): Promise<void> {
  await change(async (store) => {
    const doomed = ids ?? (await store.getAllKeys());
    await Promise.all(doomed.map((id) => store.delete(id)));
    return doomed;
  });
}

export async function listPages(): Promise<string[]> {
  return (await open()).getAllKeys('pages');
}

/** `ids` are those of all the pages. */
export async function newestFirst(ids: string[]): Promise<string[]> {
  const dated = (await (await open()).getAllKeysFromIndex('pages', 'savedAt')).reverse();
  // A damaged page may have no date.
  return [...new Set([...dated, ...ids])];
}

/** A damaged page is left as it is. */
export async function readPage(id: string): Promise<SavedPage | 'damaged' | undefined> {
  const stored = await (await open()).get('pages', id);
  return stored === undefined || v.is(SavedPageSchema, stored) ? stored : 'damaged';
}

export async function listPagesSince(time: number): Promise<string[]> {
  return (await open()).getAllKeysFromIndex('pages', 'savedAt', IDBKeyRange.lowerBound(time));
}
