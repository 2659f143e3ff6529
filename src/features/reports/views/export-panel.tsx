import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { t } from '../../../platform/i18n';
import type { PageReport } from '../../../protocol/report';
import { ExportButtons } from '../../../ui/export-buttons';
import type { Actions } from '../../../ui/popup-actions';
import { saveMarkdown, saveStats } from './save';
import './export-panel.css';

interface Props {
  report: PageReport;
  actions: Actions;
}

export function ExportPanel({ report, actions }: Props): JSX.Element {
  const id = useId();
  const [isCopied, setCopied] = useState(false);
  const copy = (): Promise<void> =>
    actions.markdown((text) => navigator.clipboard.writeText(text)).then(setCopied);
  return (
    <div class="export-panel">
      <section>
        <ExportButtons
          subject="page"
          onExport={(format, includePageText) => saveStats(report, format, includePageText)}
        />
      </section>
      <section>
        <div class="row">
          <p id={id}>{t('markdownHelp')}</p>
          <div class="buttons">
            <button
              class="button"
              aria-describedby={id}
              onClick={() => void copy()}
              onBlur={() => setCopied(false)}
            >
              {t('copy')}
            </button>
            <button
              class="button"
              aria-describedby={id}
              onClick={() => void actions.markdown((text) => saveMarkdown(report, text))}
            >
              {t('save')}
            </button>
          </div>
        </div>
        <p class="muted" role="status">
          {t(isCopied ? 'copied' : 'markdownLevel')}
        </p>
      </section>
    </div>
  );
}
