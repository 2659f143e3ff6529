import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { PageReport } from '../../core/report/report';
import { t } from '../../platform/i18n';
import { saveStats } from './save-stats';
import './export-panel.css';

const FORMATS = ['json', 'csv'] as const;

export function ExportPanel({ report }: { report: PageReport }): JSX.Element {
  const id = useId();
  const [includePageText, setIncludePageText] = useState(false);
  return (
    <div class="export-panel">
      <div>
        <label>
          <input
            type="checkbox"
            aria-describedby={id}
            checked={includePageText}
            onChange={(event) => setIncludePageText(event.currentTarget.checked)}
          />
          {t('includePageText')}
        </label>
        <p id={id} class="muted">
          {t('includePageTextHelp')}
        </p>
      </div>
      {FORMATS.map((format) => (
        <div key={format} class="row">
          <p id={`${id}-${format}`}>{t(`exportHelp_${format}`)}</p>
          <button
            class="button"
            aria-describedby={`${id}-${format}`}
            onClick={() => saveStats(report, format, includePageText)}
          >
            {t(`export_${format}`)}
          </button>
        </div>
      ))}
    </div>
  );
}
