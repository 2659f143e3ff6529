import { LRUCache } from 'lru-cache';
import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { MAX_SITES } from '../core/cache/limits';
import { NO_SLOTS, SiteSlotsSchema, type SiteSlots } from '../core/cache/site-slots';
import { serially } from './serial';

const INDEX_KEY = 'slotSites';
const SITE_PREFIX = 'slots:';
/** Most recently visited first. */
const IndexSchema = v.object({ version: v.literal(1), sites: v.array(v.string()) });

async function sitesFrom(index: unknown): Promise<string[]> {
  if (v.is(IndexSchema, index)) return index.sites;
  // Without an index, no site's record would ever be evicted.
  const keys = Object.keys(await browser.storage.local.get(null));
  return keys
    .filter((key) => key.startsWith(SITE_PREFIX))
    .map((key) => key.slice(SITE_PREFIX.length));
}

/** Changes one site's slots, and resolves once that is stored. Nothing is held in memory between calls. */
export function updateSlots(site: string, change: (slots: SiteSlots) => SiteSlots): Promise<void> {
  return serially(async () => {
    const key = SITE_PREFIX + site;
    const stored = await browser.storage.local.get([INDEX_KEY, key]);
    const slots = v.safeParse(SiteSlotsSchema, stored[key] ?? NO_SLOTS);
    if (!slots.success)
      throw new Error(
        `The ad slots stored for ${site} are damaged or from a newer Winnow: ${slots.issues[0].message}`,
      );

    const evicted: string[] = [];
    const sites = new LRUCache<string, true>({
      max: MAX_SITES,
      dispose: (_value, name, reason) => reason === 'evict' && evicted.push(name),
    });
    for (const name of [...(await sitesFrom(stored[INDEX_KEY])).toReversed(), site])
      sites.set(name, true);
    // Removing first: if the worker dies in between, the index names a missing record, which is harmless.
    if (evicted.length > 0)
      await browser.storage.local.remove(evicted.map((name) => SITE_PREFIX + name));
    await browser.storage.local.set({
      [key]: change(slots.output),
      [INDEX_KEY]: { version: 1, sites: [...sites.keys()] },
    });
  });
}
