import type { Allowance } from '../../storage/settings/settings';
import { DAY } from '../../storage/site-record/limits';
import type { SiteRecord, Slot } from '../../storage/site-record/record';
import type { PolicyState } from './policies/policy';

function lastUseOf({ lastUsed, cleared }: Slot): number | null {
  return cleared ? null : lastUsed;
}

export function isLapsed(slot: Slot, { unusedDays }: Allowance, now: number): boolean {
  return slot.dismissed || now - (lastUseOf(slot) ?? slot.shownSince ?? now) > unusedDays * DAY;
}

/** The used slots that hold a place. A change of size or policy starts from the most recently used. */
export function queueOf(
  { slots, queue }: SiteRecord,
  allowance: Allowance,
  now: number,
): PolicyState {
  const used = slots
    .filter((slot) => lastUseOf(slot) !== null && !isLapsed(slot, allowance, now))
    .sort((a, b) => (b.lastUsed ?? 0) - (a.lastUsed ?? 0))
    .map(({ fingerprint }) => fingerprint);
  const continues = queue.policy === allowance.policy && queue.capacity === allowance.size;
  const kept = continues ? queue.keys.filter((key) => used.includes(key)) : [];
  return {
    keys: [...new Set([...kept, ...used])].slice(0, allowance.size),
    counters: continues ? queue.counters : [],
  };
}

/** The queue, then as many of `onPage` as there are free places. The last is the next to go. */
export function allowedSlots(
  record: SiteRecord,
  allowance: Allowance,
  onPage: string[],
  now: number,
): string[] {
  const lapsed = record.slots
    .filter((slot) => isLapsed(slot, allowance, now))
    .map(({ fingerprint }) => fingerprint);
  const fillers = onPage.filter((fingerprint) => !lapsed.includes(fingerprint));
  return [...new Set([...queueOf(record, allowance, now).keys, ...fillers])].slice(
    0,
    allowance.size,
  );
}
