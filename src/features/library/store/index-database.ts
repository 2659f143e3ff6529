import type { DBSchema } from 'idb';
import * as v from 'valibot';
import { lazyDatabase } from '../../../storage/database';
import { checksumOf, INDEX_VERSION, type Parts } from '../search/parts';

const NAME = 'library-index';
const HEAD = 'head';

const HeadSchema = v.object({
  version: v.literal(INDEX_VERSION),
  /** New with every write, so that a tab can tell that another has written. */
  revision: v.string(),
  /** Every page that was saved before then is in it. */
  checkedAt: v.number(),
  /** By the part's key. */
  checksums: v.record(v.string(), v.number()),
});
const PartSchema = v.object({ text: v.string(), numbers: v.instance(Uint32Array) });

export type Head = v.InferOutput<typeof HeadSchema>;

interface Schema extends DBSchema {
  parts: { key: string; value: unknown };
}

/** Apart from the library, which never depends on it. */
const open = lazyDatabase<Schema>(NAME, (database) => database.createObjectStore('parts'));

/** Tabs and the worker take turns to change it. */
export function withIndexLock(change: () => Promise<void>): Promise<void> {
  return navigator.locks.request(NAME, change);
}

export async function clearIndex(): Promise<void> {
  await (await open()).clear('parts');
}

export async function readRevision(): Promise<string | undefined> {
  const head = await (await open()).get('parts', HEAD);
  return v.is(HeadSchema, head) ? head.revision : undefined;
}

/** `null` if there is none, or it is damaged or of another version. */
export async function readIndex(): Promise<{ head: Head; parts: Parts } | null> {
  const { store } = (await open()).transaction('parts');
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const stored = new Map(keys.map((key, at) => [key, values[at]]));
  const head = stored.get(HEAD);
  if (!v.is(HeadSchema, head)) return null;
  const parts: Parts = new Map();
  for (const [key, checksum] of Object.entries(head.checksums)) {
    const part = stored.get(key);
    if (!v.is(PartSchema, part) || checksumOf(part) !== checksum) return null;
    parts.set(key, part);
  }
  return { head, parts };
}

/** All or nothing. With no `earlier` head, it replaces whatever is there. */
export async function writeIndex(
  earlier: Head | undefined,
  changed: Parts,
  checkedAt: number,
): Promise<Head> {
  const checksums = { ...earlier?.checksums };
  for (const [key, part] of changed) checksums[key] = checksumOf(part);
  const head: Head = {
    version: INDEX_VERSION,
    revision: crypto.randomUUID(),
    checkedAt,
    checksums,
  };
  const { store, done } = (await open()).transaction('parts', 'readwrite');
  await Promise.all([
    ...(earlier ? [] : [store.clear()]),
    ...[...changed].map(([key, part]) => store.put(part, key)),
    store.put(head, HEAD),
    done,
  ]);
  return head;
}
