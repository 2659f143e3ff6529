import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../../../platform/i18n';
import type { SlotReport } from '../../../protocol/report';
import { formatAgo, formatCount, formatSeconds } from '../../../ui/format';
import type { ReportingRequest } from '../../../ui/popup-actions';

interface Props {
  slot: SlotReport;
  name: string;
  isRestored: boolean;
  onRequest: (request: ReportingRequest) => void;
}

export function SlotItem({ slot, name, isRestored, onRequest }: Props): JSX.Element {
  const textId = useId();
  const { position, lastUsed, blockId } = slot;
  const now = Date.now();
  const facts = [
    lastUsed === null ? t('neverUsed') : t('lastUsed', formatAgo(lastUsed - now)),
    t('firstSeen', formatAgo(slot.firstSeen - now)),
    slot.lapsed && t('lapsed'),
    blockId === null && t('notOnPage'),
  ];
  const usage = [
    [t('usage_seen'), formatCount(slot.seen)],
    [t('usage_hidden'), formatCount(slot.hidden)],
    [t('usage_viewable'), formatSeconds(slot.viewableMilliseconds / 1000)],
    [t('usage_hovers'), formatCount(slot.hovers)],
    [t('usage_clicks'), formatCount(slot.clicks)],
    [t('usage_restores'), formatCount(slot.restores)],
  ];
  return (
    <li class={position === null ? 'block slot' : 'block slot restored'}>
      <div class="row">
        <div id={textId}>
          <p class="excerpt">
            {position !== null && (
              <span class="position">{t('position', formatCount(position))}</span>
            )}{' '}
            {[
              name,
              t(`region_${slot.region}`),
              t('size', formatCount(slot.width), formatCount(slot.height)),
            ].join(' · ')}
          </p>
          <p class="muted">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        {blockId !== null && (
          <button
            class="button"
            aria-describedby={textId}
            onClick={() => onRequest({ type: 'set-restored', id: blockId, restored: !isRestored })}
          >
            {t(isRestored ? 'hideAgain' : 'restore')}
          </button>
        )}
      </div>
      <dl>
        {usage.map(([label, value]) => (
          <div key={label} class="figure">
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}
