import type { JSX } from 'preact';
import { t } from '../../../platform/i18n';
import { nameOf, parseSources, SOURCES_KEY, type Source } from '../../../storage/sources/sources';
import { BlockingSwitch } from '../../../ui/blocking-switch';
import { ConfirmButton } from '../../../ui/confirm-button';
import { formatAgo, formatCount } from '../../../ui/format';
import { Table, type Column } from '../../../ui/table/table';
import { useStored } from '../../../ui/use-stored';
import type { ViewProps } from '../../../ui/view-props';

export function SourcesView({ settings, onChange, ask, fail }: ViewProps): JSX.Element {
  // The whole key is the prefix, so its one entry has no name.
  const stored = useStored(SOURCES_KEY, (_, value) => parseSources(value), fail);
  const [sources, error] = [stored?.values[''], stored?.errors['']];
  const time = (title: string, key: 'learnedAt' | 'lastUsed'): Column<Source> => ({
    title,
    value: (source) => source[key],
    show: (source) => formatAgo(source[key] - Date.now()),
  });
  const columns: Column<Source>[] = [
    { title: t('source'), value: nameOf, isText: true },
    { title: t('reasons'), value: ({ reason }) => t(`blockReason_${reason}`), isText: true },
    { title: t('sourceSites'), value: ({ sites }) => sites },
    time(t('learnedAt'), 'learnedAt'),
    time(t('lastAsked'), 'lastUsed'),
    {
      title: t('forget'),
      value: nameOf,
      show: (source) => (
        <ConfirmButton
          label={t('forget')}
          confirmation={t('forgetSourceConfirm')}
          subject={nameOf(source)}
          onConfirm={() => void ask({ type: 'forget-source', name: nameOf(source) })}
        />
      ),
    },
  ];
  return (
    <>
      <section class="card">
        <BlockingSwitch settings={settings} onChange={onChange} />
      </section>
      <section class="card">
        <div class="row">
          <h2>{t('learnedSources')}</h2>
          {(sources ?? error) && (
            <ConfirmButton
              label={t('forgetSources')}
              confirmation={t('forgetSourcesConfirm')}
              onConfirm={() => void ask({ type: 'forget-source', name: null })}
            />
          )}
        </div>
        <p class="muted">{t('learnedSourcesHelp', formatCount(settings.unusedDays))}</p>
        {error !== undefined && (
          <p class="failure" role="alert">
            {error}
          </p>
        )}
        {sources?.learned.length ? (
          <Table
            label={t('learnedSources')}
            columns={columns}
            rows={sources.learned}
            sortedBy={4}
          />
        ) : (
          stored && error === undefined && <p>{t('noSources')}</p>
        )}
      </section>
    </>
  );
}
