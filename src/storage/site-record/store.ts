import { LRUCache } from 'lru-cache';
import * as v from 'valibot';
import { errorMessage } from '../../common/error-message';
import { serially } from '../serial';
import { RECORD_PREFIX } from './empty-record';
import { MAX_SITES, MAX_STORED_CHARACTERS } from './limits';
import { parseRecord, type SiteRecord } from './record';

export interface StorageArea {
  get(keys: string | null): Promise<Record<string, unknown>>;
  set(items: Record<string, unknown>): Promise<void>;
  remove(keys: string[]): Promise<void>;
}

const INDEX_KEY = 'siteIndex';
/** Each site with the length of its record, most recently visited first. */
const IndexSchema = v.object({
  version: v.literal(1),
  sites: v.array(v.tuple([v.string(), v.pipe(v.number(), v.integer(), v.minValue(1))])),
});
type Sizes = [site: string, characters: number][];

/** One record for each site, so that a damaged one costs no other, in an LRU over all of them. */
export class SiteStore {
  readonly #storage: StorageArea;

  constructor(storage: StorageArea) {
    this.#storage = storage;
  }

  async read(site: string): Promise<SiteRecord> {
    const key = RECORD_PREFIX + site;
    return parseRecord(site, (await this.#storage.get(key))[key]);
  }

  /** Resolves once the change is stored. */
  update(site: string, change: (record: SiteRecord) => SiteRecord): Promise<SiteRecord> {
    return serially(async () => {
      const [earlier, sizes] = await Promise.all([this.read(site), this.#readIndex()]);
      const record = change(earlier);
      const index = new LRUCache<string, number>({
        max: MAX_SITES,
        maxSize: MAX_STORED_CHARACTERS,
        sizeCalculation: (characters) => characters,
      });
      for (const [name, characters] of sizes.toReversed()) index.set(name, characters);
      index.set(site, JSON.stringify(record).length);
      // Records go before their entries do, so a stop in between leaves none without one.
      const dropped = sizes.filter(([name]) => !index.has(name));
      if (dropped.length > 0) await this.#remove(dropped);
      await this.#storage
        .set({
          [RECORD_PREFIX + site]: record,
          [INDEX_KEY]: { version: 1, sites: [...index.entries()] },
        })
        .catch((error: unknown) => {
          throw new Error(`The record of ${site} could not be stored: ${errorMessage(error)}.`, {
            cause: error,
          });
        });
      return record;
    });
  }

  forget(site: string): Promise<void> {
    return serially(async () => {
      await this.#storage.remove([RECORD_PREFIX + site]);
      const sites = (await this.#readIndex()).filter(([name]) => name !== site);
      if (sites.length === 0) await this.#storage.remove([INDEX_KEY]);
      else await this.#storage.set({ [INDEX_KEY]: { version: 1, sites } });
    });
  }

  forgetAll(): Promise<void> {
    return serially(async () => {
      await this.#remove(await this.#measureAll());
      await this.#storage.remove([INDEX_KEY]);
    });
  }

  #remove(sizes: Sizes): Promise<void> {
    return this.#storage.remove(sizes.map(([site]) => RECORD_PREFIX + site));
  }

  async #readIndex(): Promise<Sizes> {
    const result = v.safeParse(IndexSchema, (await this.#storage.get(INDEX_KEY))[INDEX_KEY]);
    return result.success ? result.output.sites : this.#measureAll();
  }

  async #measureAll(): Promise<Sizes> {
    return Object.entries(await this.#storage.get(null))
      .filter(([key]) => key.startsWith(RECORD_PREFIX))
      .map(([key, value]) => [key.slice(RECORD_PREFIX.length), JSON.stringify(value).length]);
  }
}
