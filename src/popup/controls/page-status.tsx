import type { JSX } from 'preact';
import type { PageReport } from '../../core/report/report';
import { t } from '../../platform/i18n';
import type { TabRequest } from '../../platform/messages';
import { formatShare } from '../../ui/format';
import { counted } from '../counted';
import './page-status.css';

interface Props {
  report: PageReport;
  onRequest: (request: TabRequest) => void;
}

export function PageStatus({ report, onRequest }: Props): JSX.Element {
  const { state, genre, blocks, noise } = report;
  const original = state === 'original';
  const hidden = original ? 0 : blocks.filter((block) => !block.restored).length;
  const share = hidden > 0 ? (noise?.areaShare ?? null) : null;
  const details = [
    genre && t(`genre_${genre}`),
    share !== null && t('shareOfArea', formatShare(share)),
  ].filter(Boolean);
  return (
    <div class="page-status row">
      <div role="status">
        <p class="headline">{hidden > 0 ? counted('hidden', hidden) : t('nothingHidden')}</p>
        {details.length > 0 && <p class="muted">{details.join(' · ')}</p>}
        {state === 'unsure' && <p class="muted">{t('state_unsure')}</p>}
      </div>
      <button
        class="button"
        aria-pressed={original}
        title={t('showOriginalHelp')}
        onClick={() => onRequest({ type: 'show-original', original: !original })}
      >
        {t('showOriginal')}
      </button>
    </div>
  );
}
