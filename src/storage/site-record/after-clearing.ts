import type { SiteRecord } from './record';

/**
 * What is left once the site's data has been cleared: nothing that decides what a page shows, but
 * the user's own restores and dismissals. The figures of usage stay.
 */
export function afterClearing(record: SiteRecord): SiteRecord {
  // A record from before tokens keeps its queue, which nothing could bring back.
  const keepsQueue = record.token === undefined;
  const slots = record.slots.map((slot) =>
    keepsQueue || slot.restores > 0 ? slot : { ...slot, shownSince: null, cleared: true },
  );
  return { ...record, slots, places: [], templates: [], pages: [] };
}
