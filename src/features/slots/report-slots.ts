import type { SlotReport, SlotsReport } from '../../protocol/report';
import type { Allowance } from '../../storage/settings/settings';
import type { SiteRecord } from '../../storage/site-record/record';
import { isLapsed } from './allowance';

/** `blockIds` has this page's slots in page order. */
export function reportSlots(
  record: SiteRecord,
  allowance: Allowance,
  { allowed, blockIds }: { allowed: string[]; blockIds: Map<string, number> },
  now: number,
): SlotsReport {
  const known = new Map(record.slots.map((slot) => [slot.fingerprint, slot]));
  const slots = [...new Set([...allowed, ...blockIds.keys(), ...known.keys()])]
    .flatMap((fingerprint) => known.get(fingerprint) ?? [])
    .map((slot): SlotReport => {
      const { selector: _selector, shownSince: _since, dismissed: _dismissed, ...usage } = slot;
      return {
        ...usage,
        position: allowed.indexOf(slot.fingerprint) + 1 || null,
        lapsed: isLapsed(slot, allowance, now),
        blockId: blockIds.get(slot.fingerprint) ?? null,
      };
    });
  return {
    allowance: allowance.size,
    policy: allowance.policy,
    slots,
    replacements: record.replacements,
  };
}
