import { Engine } from '../search/engine';
import { readParts } from '../search/parts';
import { listPages, listPagesSince, newestFirst, readPage } from './database';
import { readIndex, readRevision, withIndexLock, writeIndex, type Head } from './index-database';
import type { SavedPage } from './page';

/** Small, so that a keystroke never waits long behind indexing. */
const BATCH = 8;
/** How long it indexes before it stores that, and lets another tab have its turn. */
const ROUND_MILLISECONDS = 700;
/** A page is dated a moment before it is written. */
const WRITING_MILLISECONDS = 60_000;

async function openStored(): Promise<{ engine: Engine; head: Head } | null> {
  const stored = await readIndex().catch(() => null);
  return stored && { engine: new Engine(readParts(stored.parts)), head: stored.head };
}

/** Keeps an engine, and its stored copy, in step with the library. */
export class Indexer {
  engine = new Engine();
  /** The pages that may have come, gone or changed. */
  readonly waiting = new Set<string>();
  /** Those that cannot be read or indexed. They stay stored. */
  readonly damaged = new Set<string>();
  #head: Head | undefined;
  #listedAt = 0;
  /** False once storing has failed, as on a full disk. Searching goes on from memory. */
  #isStoring = true;

  /** Takes up the stored index, and finds what that lacks. With none that is sound, it goes on from what it has. */
  async open(): Promise<void> {
    const listedAt = Date.now() - WRITING_MILLISECONDS;
    // The browser lists the pages while the engine is being built.
    const [stored, unsorted] = await Promise.all([openStored(), listPages()]);
    const [engine, head] = [stored?.engine ?? this.engine, stored?.head];
    // Sorting them is slow, and only a new index has enough to do for the order to matter.
    const ids = head ? unsorted : await newestFirst(unsorted);
    const recent = head ? await listPagesSince(head.checkedAt) : [];
    const present = new Set(ids);
    for (const id of engine.ids.filter((own) => !present.has(own))) {
      engine.delete(id);
      // So that a round stores that.
      this.waiting.add(id);
    }
    for (const id of [...recent, ...ids.filter((own) => !engine.summaryOf(own))])
      this.waiting.add(id);
    [this.engine, this.#head, this.#listedAt] = [engine, head, listedAt];
  }

  async read(id: string): Promise<SavedPage | undefined> {
    // One page that the browser cannot read must not stop the rest.
    const page = await readPage(id).catch(() => 'damaged' as const);
    if (page === 'damaged') this.damaged.add(id);
    else this.damaged.delete(id);
    return page === 'damaged' ? undefined : page;
  }

  /** Indexes some of the waiting pages. It throws if that cannot be stored. */
  round(): Promise<void> {
    return withIndexLock(async () => {
      if (this.#isStoring && (await readRevision().catch(() => undefined)) !== this.#head?.revision)
        await this.open();
      const end = performance.now() + ROUND_MILLISECONDS;
      while (this.waiting.size > 0 && performance.now() < end) await this.#indexBatch();
      const changes = this.engine.takeChanges(this.#isStoring && !this.#head);
      if (!this.#isStoring) return;
      const checkedAt =
        this.waiting.size === 0 ? this.#listedAt : (this.#head?.checkedAt ?? this.#listedAt);
      this.#isStoring = false;
      this.#head = await writeIndex(this.#head, changes, checkedAt);
      this.#isStoring = true;
    });
  }

  async #indexBatch(): Promise<void> {
    const ids: string[] = [];
    for (const id of this.waiting) {
      this.waiting.delete(id);
      if (ids.push(id) === BATCH) break;
    }
    const pages = await Promise.all(ids.map((id) => this.read(id)));
    ids.forEach((id, at) => {
      const page = pages[at];
      try {
        if (!page) this.engine.delete(id);
        else if (page.savedAt !== this.engine.summaryOf(id)?.savedAt) this.engine.put(id, page);
      } catch {
        this.damaged.add(id);
      }
    });
  }
}
