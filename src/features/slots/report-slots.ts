import { isLapsed } from './allowance';
import type { Allowance } from '../../storage/settings/settings';
import type { PolicyName } from '../../storage/site-record/limits';
import type { SiteRecord, Slot } from '../../storage/site-record/record';

export interface SlotReport extends Omit<Slot, 'selector' | 'shownSince' | 'dismissed'> {
  /** From 1 for the most recently used; `null` for a slot outside the allowance. */
  position: number | null;
  /** Unused for too long, or hidden again by the user. */
  lapsed: boolean;
  /** Its block on this page, if it is here. */
  blockId: number | null;
}

export interface SlotsReport {
  allowance: number;
  policy: PolicyName;
  /** The queue in order, then this page's other slots, then the site's. */
  slots: SlotReport[];
  replacements: SiteRecord['replacements'];
}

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
