import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { t } from '../../../platform/i18n';
import { readHistory } from '../../../storage/history/database';
import { MAX_HISTORY, type HistoryEntry } from '../../../storage/history/entry';
import { Checkbox } from '../../../ui/checkbox';
import { ConfirmButton } from '../../../ui/confirm-button';
import { download, exportStamp } from '../../../ui/download';
import { ExportButtons, type Format } from '../../../ui/export-buttons';
import { formatCount } from '../../../ui/format';
import { SelectField } from '../../../ui/select-field';
import type { ViewProps } from '../../../ui/view-props';
import { exportHistory, historyToCsv } from '../export';
import { search } from '../query';
import { Charts } from './charts';
import { HistoryTable } from './history-table';

function save(entries: HistoryEntry[], format: Format, includePageText: boolean): void {
  const history = exportHistory(
    entries.toSorted((a, b) => a.at - b.at),
    { ...exportStamp(), includePageText },
  );
  download('history', format, format === 'csv' ? historyToCsv(history) : history);
}

export function HistoryView({ settings, onChange, ask, fail }: ViewProps): JSX.Element {
  const [history, setHistory] = useState<{ entries: HistoryEntry[]; damaged: number }>();
  const { entries: all, damaged = 0 } = history ?? {};
  const [query, setQuery] = useState('');
  const [chosen, setChosen] = useState<string | null>(null);
  const load = (): void => void readHistory().then(setHistory, fail);
  useEffect(() => {
    const onReturn = (): void => {
      if (!document.hidden) load();
    };
    document.addEventListener('visibilitychange', onReturn);
    load();
    return () => document.removeEventListener('visibilitychange', onReturn);
  }, []);
  const sites = useMemo(() => [...new Set(all?.map(({ site }) => site))].sort(), [all]);
  const only = chosen !== null && sites.includes(chosen) ? chosen : null;
  const shown = useMemo(
    () => search(all?.filter(({ site }) => only === null || site === only) ?? [], query),
    [all, only, query],
  );
  // With thousands of sites, drawing their list again would hold up typing.
  const siteField = useMemo(
    () => (
      <SelectField<string | null>
        label={t('site')}
        options={[[null, t('allSites')], ...sites.map((site): [string, string] => [site, site])]}
        value={only}
        onChange={setChosen}
      />
    ),
    [sites, only],
  );

  return (
    <>
      <section class="card">
        <Checkbox
          label={t('keepHistory')}
          help={t('keepHistoryHelp', formatCount(MAX_HISTORY))}
          checked={settings.history}
          onChange={(on) => onChange({ kind: 'set', values: { history: on } })}
        />
        {all?.length === 0 && settings.history && <p>{t('noHistoryYet')}</p>}
        {damaged > 0 && (
          <p class="failure" role="alert">
            {t('damagedHistory', formatCount(damaged))}
          </p>
        )}
        {all && all.length + damaged > 0 && (
          <div class="toolbar">
            <label class="field">
              {t('searchHistory')}
              <input
                type="search"
                value={query}
                onInput={({ currentTarget }) => setQuery(currentTarget.value)}
              />
            </label>
            {siteField}
            <ConfirmButton
              label={t(only === null ? 'clearHistory' : 'clearSiteHistory')}
              confirmation={t('clearHistoryConfirm')}
              subject={only ?? undefined}
              onConfirm={() => void ask({ type: 'clear-history', site: only }).then(load)}
            />
            <p class="muted" role="status">
              {t('pagesShown', formatCount(shown.length), formatCount(all.length))}
            </p>
          </div>
        )}
      </section>
      {shown.length > 0 && (
        <>
          <Charts entries={shown} />
          <section class="card">
            <HistoryTable entries={shown} />
          </section>
        </>
      )}
      {all && all.length > 0 && (
        <section class="card">
          <h2>{t('tabExport')}</h2>
          <ExportButtons
            subject="history"
            onExport={(format, includePageText) => save(all, format, includePageText)}
          />
        </section>
      )}
    </>
  );
}
