import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../platform/i18n';
import { formatBytes, formatCount } from '../../../ui/format';
import { NumberField } from '../../../ui/number-field';
import { useOutcome } from '../../../ui/use-outcome';
import type { ViewProps } from '../../../ui/view-props';
import {
  DEFAULT_PAGE_CAP,
  MAX_DEPTH,
  MAX_LINKS_PER_PAGE,
  MAX_PAGE_BYTES,
  MAX_PAGE_CAP,
  parseScope,
  suggestPrefix,
  type Scope,
} from '../crawl/scope';
import { RunCard } from './run-card';
import { startRun, useRun } from './use-run';
import { WithLibrary } from './with-library';
import './section.css';

export function SectionView({ parameters, fail }: ViewProps): JSX.Element {
  const run = useRun();
  const from = parameters.get('from') ?? run?.scope.start ?? '';
  const [start, setStart] = useState(from);
  // A prefix belongs to the first page that it was typed for.
  const [typed, setTyped] = useState<Pick<Scope, 'start' | 'prefix'> | undefined>(run?.scope);
  const setPrefix = (prefix: string): void => setTyped({ start, prefix });
  const [pageCap, setPageCap] = useState(run?.scope.pageCap ?? DEFAULT_PAGE_CAP);
  useEffect(() => setStart(from), [from]);
  const { outcome, tell } = useOutcome();
  const prefix =
    typed && (typed.start === start || typed.start === '') ? typed.prefix : suggestPrefix(start);
  async function begin(): Promise<void> {
    setTyped({ start, prefix });
    await startRun(parseScope(start, prefix, pageCap));
  }
  const field = (label: string, value: string, onInput: (text: string) => void): JSX.Element => (
    <label class="field">
      {label}
      <input
        required
        spellcheck={false}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );

  return (
    <WithLibrary fail={fail}>
      <form
        class="card section"
        onSubmit={(event) => {
          event.preventDefault();
          void tell(begin());
        }}
      >
        <p>{t('sectionIntro')}</p>
        <fieldset disabled={run?.state === 'running'}>
          {field(t('firstPage'), start, setStart)}
          {field(t('sectionPrefix'), prefix, setPrefix)}
          <div class="toolbar">
            <NumberField
              label={t('pageCap')}
              value={pageCap}
              min={1}
              max={MAX_PAGE_CAP}
              onChange={setPageCap}
            />
            <button class="button">{t('startSaving')}</button>
          </div>
        </fieldset>
        <p class="muted">
          {t(
            'sectionLimits',
            formatCount(MAX_DEPTH),
            formatCount(MAX_LINKS_PER_PAGE),
            formatBytes(MAX_PAGE_BYTES),
          )}
        </p>
        {outcome}
      </form>
      {run && <RunCard run={run} />}
    </WithLibrary>
  );
}
