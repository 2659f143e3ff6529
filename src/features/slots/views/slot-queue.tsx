import type { JSX } from 'preact';
import { t } from '../../../platform/i18n';
import type { PageReport, SlotReport, SlotsReport } from '../../../protocol/report';
import { formatAgo } from '../../../ui/format';
import type { ReportingRequest } from '../../../ui/popup-actions';
import { SlotItem } from './slot-item';
import { slotName } from './slot-name';

interface Props {
  adSlots: SlotsReport;
  blocks: PageReport['slotBlocks'];
  onRequest: (request: ReportingRequest) => void;
}

export function SlotQueue({
  adSlots: { slots, replacements },
  blocks,
  onRequest,
}: Props): JSX.Element {
  if (slots.length === 0) return <p class="muted slots-note">{t('noSlots')}</p>;
  const rowOf = ({ blockId }: SlotReport): number =>
    blockId === null ? blocks.length : blocks.findIndex(({ id }) => id === blockId);
  return (
    <>
      {replacements.length > 0 && (
        <details class="category" open>
          <summary>
            {t('replacements')} <span class="count">{replacements.length}</span>
          </summary>
          <ul class="replacements">
            {replacements.map(({ at, entered, left }, index) => (
              <li key={index} class="row">
                {t('replaced', slotName(entered, slots), slotName(left, slots))}
                <span class="muted">{formatAgo(at - Date.now())}</span>
              </li>
            ))}
          </ul>
        </details>
      )}
      <details class="category" open>
        <summary>
          {t('queue')} <span class="count">{slots.length}</span>
        </summary>
        <ol>
          {slots
            .toSorted((a, b) => rowOf(a) - rowOf(b))
            .map((slot) => (
              <SlotItem
                key={slot.fingerprint}
                slot={slot}
                name={slotName(slot.fingerprint, slots)}
                isRestored={blocks[rowOf(slot)]?.restored === true}
                onRequest={onRequest}
              />
            ))}
        </ol>
      </details>
    </>
  );
}
