import type { Allowance } from '../../storage/settings/settings';
import { afterClearing } from '../../storage/site-record/after-clearing';
import type { EventBatch, SiteEvent } from '../../storage/site-record/events';
import { MAX_RECEIPTS } from '../../storage/site-record/limits';
import { openRecent } from '../../storage/site-record/recent';
import type { SiteRecord } from '../../storage/site-record/record';
import { recordMemory } from '../memory/record-memory';
import { recordUsage } from '../slots/record-usage';

function recordEvent(
  record: SiteRecord,
  event: SiteEvent,
  allowance: Allowance,
  now: number,
): SiteRecord {
  if (event.kind === 'token') return { ...afterClearing(record), token: event.token };
  return event.kind === 'place' || event.kind === 'mistake' || event.kind === 'page'
    ? recordMemory(record, event, now)
    : recordUsage(record, event, allowance, now);
}

/** Counts each event once, however often and in whatever order its batches arrive. */
export function recordEvents(
  record: SiteRecord,
  { sender, offset, events }: EventBatch,
  allowance: Allowance,
  now: number,
): SiteRecord {
  const receipts = openRecent(record.receipts, MAX_RECEIPTS, (receipt) => receipt.sender);
  const counted = Math.max(offset, receipts.get(sender)?.events ?? 0);
  receipts.set(sender, { sender, events: Math.max(counted, offset + events.length) });
  let next: SiteRecord = { ...record, receipts: [...receipts.values()] };
  for (const event of events.slice(counted - offset))
    if (event) next = recordEvent(next, event, allowance, now);
  return next;
}
