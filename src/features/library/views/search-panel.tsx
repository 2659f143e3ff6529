import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { dashboardUrl } from '../../../platform/dashboard-url';
import { t } from '../../../platform/i18n';
import { formatCount } from '../../../ui/format';
import { Notice } from '../../../ui/notice';
import { Tabs } from '../../../ui/tabs';
import type { ViewProps } from '../../../ui/view-props';
import type { Question } from '../search/answer';
import { KINDS, RESULTS_PER_STEP } from '../search/kinds';
import { ManageCard } from './manage-card';
import { Results } from './results';
import { useSearch } from './use-search';

const FIRST_STEP = { shown: RESULTS_PER_STEP, shownLess: 0 };

export function SearchPanel({
  parameters,
  fail,
}: Pick<ViewProps, 'parameters' | 'fail'>): JSX.Element {
  const text = parameters.get('q') ?? '';
  const [question, setQuestion] = useState<Question>({ text, kind: 'web', ...FIRST_STEP });
  const change = (part: Partial<Question>): void => setQuestion((old) => ({ ...old, ...part }));
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // A search from the address bar must not land on Images, and so load pictures.
    if (text !== question.text) change({ text, kind: 'web', ...FIRST_STEP });
    // Back from the reader, the result that was opened has it.
    if (!document.activeElement?.closest('.results')) field.current?.focus({ preventScroll: true });
  }, [parameters]);
  const state = useSearch(question, fail);

  function search(q: string): void {
    change({ text: q, ...FIRST_STEP });
    history.replaceState(null, '', dashboardUrl('library', q ? { q } : {}));
  }

  const total = state ? state.indexed + state.waiting : null;
  const answer = state?.answer;
  const tabs = KINDS.map((kind) => ({
    title: t(`kind_${kind}`, answer ? formatCount(answer.counts[kind]) : '…'),
    panel: kind === question.kind && answer?.question.kind === kind && (
      <Results answer={answer} onChange={change} onSearch={search} fail={fail} />
    ),
  }));
  return (
    <>
      <section class="card">
        <label class="field search-field">
          {t('searchLibrary')}
          <input
            ref={field}
            type="search"
            dir="auto"
            value={question.text}
            aria-describedby="search-help"
            onInput={({ currentTarget }) => search(currentTarget.value)}
          />
        </label>
        <p id="search-help" class="muted">
          {state?.waiting
            ? t('indexing', formatCount(state.indexed), formatCount(state.indexed + state.waiting))
            : t('searchLibraryHelp')}
        </p>
        {state && state.damaged > 0 && (
          <p class="failure" role="alert">
            {t('damagedPages', formatCount(state.damaged))}
          </p>
        )}
        {total === 0 && <Notice title={t('emptyLibrary')} text={t('emptyLibraryHelp')} />}
        {Boolean(total) && (
          <Tabs
            label={t('resultKinds')}
            tabs={tabs}
            control={[
              KINDS.indexOf(question.kind),
              (index) => change({ kind: KINDS[index], ...FIRST_STEP }),
            ]}
          />
        )}
      </section>
      <ManageCard pageCount={state && state.indexed + state.waiting + state.damaged} />
    </>
  );
}
