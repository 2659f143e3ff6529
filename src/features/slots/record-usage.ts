import type { Allowance } from '../../storage/settings/settings';
import type { SlotEvent, UseEvent } from '../../storage/site-record/events';
import { MAX_REPLACEMENTS, MAX_SLOTS } from '../../storage/site-record/limits';
import { openRecent } from '../../storage/site-record/recent';
import type { SiteRecord, Slot } from '../../storage/site-record/record';
import { queueOf } from './allowance';
import { START_POLICY } from './policies/by-name';

const UNUSED = {
  seen: 0,
  hidden: 0,
  viewableMilliseconds: 0,
  hovers: 0,
  clicks: 0,
  restores: 0,
  lastUsed: null,
  shownSince: null,
  dismissed: false,
};

function changed(slot: Slot, event: SlotEvent, now: number): Slot {
  switch (event.kind) {
    case 'seen':
      return { ...slot, ...event.slot, seen: slot.seen + 1 };
    case 'hidden':
      return { ...slot, hidden: slot.hidden + 1 };
    case 'shown':
      return { ...slot, shownSince: slot.shownSince ?? now };
    case 'dismissed':
      return { ...slot, dismissed: true };
    case 'viewed':
      return { ...slot, viewableMilliseconds: slot.viewableMilliseconds + event.milliseconds };
    default:
      return {
        ...slot,
        [event.kind]: slot[event.kind] + 1,
        lastUsed: now,
        dismissed: false,
        cleared: false,
      };
  }
}

function requeue(
  record: SiteRecord,
  { slot: { fingerprint }, displaces }: UseEvent,
  allowance: Allowance,
  now: number,
): Pick<SiteRecord, 'queue' | 'replacements'> {
  const { policy: name, size } = allowance;
  if (size === 0)
    return {
      queue: { policy: name, capacity: 0, keys: [], counters: [] },
      replacements: record.replacements,
    };
  const policy = START_POLICY[name](size, queueOf(record, allowance, now));
  const { hit, replaced } = policy.use(fingerprint);
  const left = hit ? null : (replaced ?? displaces);
  const entry = left === null ? [] : [{ at: now, entered: fingerprint, left }];
  return {
    queue: { policy: name, capacity: size, ...policy.save() },
    replacements: [...entry, ...record.replacements].slice(0, MAX_REPLACEMENTS),
  };
}

export function recordUsage(
  record: SiteRecord,
  event: SlotEvent,
  allowance: Allowance,
  now: number,
): SiteRecord {
  const slots = openRecent(record.slots, MAX_SLOTS, ({ fingerprint }) => fingerprint);
  const key = 'slot' in event ? event.slot.fingerprint : event.fingerprint;
  // A slot can be used before it is known if the site was forgotten during the visit.
  const seen = event.kind === 'seen' ? 0 : 1;
  // Slots are numbered by age, and a page tells of them in its own order, all in one millisecond.
  const firstSeen = Math.max(now, ...record.slots.map((known) => known.firstSeen + 1));
  const slot =
    slots.get(key) ?? ('slot' in event ? { ...UNUSED, ...event.slot, seen, firstSeen } : null);
  if (!slot) return record;
  // A slot that holds a place is not pushed out by ones that are merely seen.
  if (!slots.has(key)) for (const held of queueOf(record, allowance, now).keys) slots.get(held);
  slots.set(key, changed(slot, event, now));
  const queued = 'displaces' in event ? requeue(record, event, allowance, now) : {};
  return { ...record, ...queued, slots: [...slots.values()] };
}
