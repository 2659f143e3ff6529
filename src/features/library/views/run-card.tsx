import type { JSX } from 'preact';
import { t } from '../../../platform/i18n';
import { formatCount, formatSeconds } from '../../../ui/format';
import { Pager, usePage } from '../../../ui/table/pager';
import { MAX_DEPTH, MAX_LINKS_PER_PAGE } from '../crawl/scope';
import type { Run } from './use-run';

function activityOf({ progress }: Run): string {
  if (progress?.backOff) return t('backingOff', formatSeconds(progress.backOff / 1000));
  return progress?.current ? t('fetching', progress.current) : t('readingRobots');
}

export function RunCard({ run }: { run: Run }): JSX.Element {
  const { scope, state, progress, error, cancel } = run;
  const { saved = 0, failures = [], waiting = 1, tooDeep = 0, pastLinkLimit = 0 } = progress ?? {};
  const unfetched = waiting + tooDeep + pastLinkLimit;
  const tried = saved + failures.length;
  const outcome = saved === 0 ? 'empty' : unfetched > 0 ? 'cut' : 'done';
  const page = usePage(failures);
  return (
    <section class="card section">
      <div class="row">
        <h2 aria-live="polite">{t(`run_${state === 'done' ? outcome : state}`)}</h2>
        {state === 'running' ? (
          <button class="button" onClick={cancel}>
            {t('cancelSaving')}
          </button>
        ) : (
          <a class="link" href="#library">
            {t('openLibrary')}
          </a>
        )}
      </div>
      {state === 'running' && (
        <>
          <progress
            aria-label={t('run_running')}
            value={tried}
            max={Math.max(tried + 1, Math.min(scope.pageCap, tried + waiting + 1))}
          />
          <p class="muted truncated">{activityOf(run)}</p>
        </>
      )}
      <p role="status">
        {t('runCounts', ...[saved, failures.length, unfetched].map((count) => formatCount(count)))}{' '}
        {state === 'done' && waiting > 0 && t('capReached')}{' '}
        {tooDeep > 0 && t('tooDeep', formatCount(tooDeep), formatCount(MAX_DEPTH))}{' '}
        {pastLinkLimit > 0 &&
          t('pastLinkLimit', formatCount(pastLinkLimit), formatCount(MAX_LINKS_PER_PAGE))}
      </p>
      {error !== null && (
        <p class="failure" role="alert">
          {error}
        </p>
      )}
      {failures.length > 0 && (
        <ul class="failures" aria-label={t('failedPages')}>
          {page.rows.map(({ url, cause }) => (
            <li key={url}>
              <span>{url}</span> <span class="muted">{cause}</span>
            </li>
          ))}
        </ul>
      )}
      <Pager page={page} />
    </section>
  );
}
