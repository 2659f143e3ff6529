import type { BlockReport, SlotReport, SlotsReport } from '../../protocol/report';
import type { Allowance } from '../../storage/settings/settings';
import type { SiteRecord } from '../../storage/site-record/record';
import { isLapsed } from './allowance';

type SlotBlock = Pick<BlockReport, 'id' | 'region' | 'width' | 'height'>;

/** `blocks` has this page's slots in page order. */
export function reportSlots(
  record: SiteRecord,
  allowance: Allowance,
  { allowed, blocks }: { allowed: string[]; blocks: Map<string, SlotBlock> },
  now: number,
): SlotsReport {
  const known = new Map(record.slots.map((slot) => [slot.fingerprint, slot]));
  const slots = [...new Set([...allowed, ...blocks.keys(), ...known.keys()])]
    .flatMap((fingerprint) => known.get(fingerprint) ?? [])
    .map((slot): SlotReport => {
      const {
        selector: _selector,
        shownSince: _since,
        dismissed: _dismissed,
        cleared: _cleared,
        ...usage
      } = slot;
      const block = blocks.get(slot.fingerprint);
      const { region, width, height } = block ?? slot;
      return {
        ...usage,
        region,
        width,
        height,
        position: allowed.indexOf(slot.fingerprint) + 1 || null,
        lapsed: isLapsed(slot, allowance, now),
        blockId: block?.id ?? null,
      };
    });
  return {
    allowance: allowance.size,
    policy: allowance.policy,
    slots,
    replacements: record.replacements,
  };
}
