import { LRUCache } from 'lru-cache';
import * as v from 'valibot';
import { MAX_SLOTS_PER_SITE } from './limits';

const SlotSchema = v.object({
  fingerprint: v.string(),
  /** Visits on which the slot was on the page. */
  seen: v.number(),
  firstSeen: v.number(),
  lastSeen: v.number(),
  /** The visit that counted last, so that a repeated message does not count twice. */
  lastVisit: v.string(),
  /** `null` until the user uses it: being on the page is not use. */
  lastUsed: v.nullable(v.number()),
});

export const SiteSlotsSchema = v.object({
  version: v.literal(1),
  /** Most recently seen or used first. */
  slots: v.array(SlotSchema),
});

export type Slot = v.InferOutput<typeof SlotSchema>;
export type SiteSlots = v.InferOutput<typeof SiteSlotsSchema>;

export const NO_SLOTS: SiteSlots = { version: 1, slots: [] };

function edit({ slots }: SiteSlots, change: (cache: LRUCache<string, Slot>) => void): SiteSlots {
  const cache = new LRUCache<string, Slot>({ max: MAX_SLOTS_PER_SITE });
  for (const slot of slots.toReversed()) cache.set(slot.fingerprint, slot);
  change(cache);
  return { version: 1, slots: [...cache.values()] };
}

export function recordSeen(
  site: SiteSlots,
  fingerprints: string[],
  visit: string,
  now: number,
): SiteSlots {
  return edit(site, (cache) => {
    for (const fingerprint of fingerprints) {
      const slot = cache.get(fingerprint) ?? {
        fingerprint,
        seen: 0,
        firstSeen: now,
        lastSeen: now,
        lastVisit: '',
        lastUsed: null,
      };
      if (slot.lastVisit !== visit)
        cache.set(fingerprint, { ...slot, seen: slot.seen + 1, lastSeen: now, lastVisit: visit });
    }
  });
}

export function recordUse(site: SiteSlots, fingerprint: string, now: number): SiteSlots {
  return edit(site, (cache) => {
    const slot = cache.get(fingerprint);
    if (slot) cache.set(fingerprint, { ...slot, lastUsed: now });
  });
}
