import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import type { PageReport } from '../../protocol/report';
import { counted } from '../../ui/counted';
import { formatShare } from '../../ui/format';
import type { Actions } from '../../ui/popup-actions';
import { PageTools } from './page-tools';
import './page-status.css';

interface Props {
  report: PageReport;
  actions: Actions;
}

export function PageStatus({ report, actions }: Props): JSX.Element {
  const { state, genre, blocks, noise } = report;
  const original = state === 'original';
  const hidden = blocks.filter((block) => !block.restored).length;
  const share = hidden > 0 ? (noise?.areaShare ?? null) : null;
  const details = [
    genre && t(`genre_${genre}`),
    share !== null && t('shareOfArea', formatShare(share)),
  ].filter(Boolean);
  return (
    <div class="page-status">
      <div role="status">
        <p class="headline">{hidden > 0 ? counted('hidden', hidden) : t('nothingHidden')}</p>
        {details.length > 0 && <p class="muted">{details.join(' · ')}</p>}
      </div>
      <div class="buttons">
        <button
          class="button"
          aria-pressed={original}
          title={t('showOriginalHelp')}
          onClick={() => actions.ask({ type: 'show-original', original: !original })}
        >
          {t('showOriginal')}
        </button>
        {!report.isFrameset && <PageTools isXraying={state === 'xray'} actions={actions} />}
      </div>
      {state === 'unsure' && (
        <p class="muted" role="note">
          {t(report.isApp ? 'state_app' : 'state_unsure')}
        </p>
      )}
    </div>
  );
}
