import { t } from '../../../platform/i18n';
import type { Slot } from '../../../storage/site-record/record';
import { formatCount } from '../../../ui/format';

/** Slots of one size in one region are told apart by their number, which follows their age. */
export function slotName(
  fingerprint: string,
  slots: Pick<Slot, 'fingerprint' | 'firstSeen'>[],
): string {
  const byAge = slots.toSorted(
    (a, b) => a.firstSeen - b.firstSeen || a.fingerprint.localeCompare(b.fingerprint),
  );
  const index = byAge.findIndex((slot) => slot.fingerprint === fingerprint);
  return index < 0 ? t('forgottenSlot') : t('slotName', formatCount(index + 1));
}
