import type { Allowance } from './allowance';
import type { EventBatch } from './events';
import { MAX_RECEIPTS } from './limits';
import { openRecent } from './recent';
import type { SiteRecord } from './record';
import { recordMemory } from './record-memory';
import { recordUsage } from './record-usage';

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
  for (const event of events.slice(counted - offset)) {
    if (!event) continue;
    next =
      event.kind === 'place' || event.kind === 'mistake' || event.kind === 'page'
        ? recordMemory(next, event, now)
        : recordUsage(next, event, allowance, now);
  }
  return next;
}
