import type { JSX } from 'preact';
import { t } from '../../../platform/i18n';
import type { HistoryEntry } from '../../../storage/history/entry';
import { CATEGORY_COLOURS } from '../../../ui/category-colours';
import { formatCount } from '../../../ui/format';
import { blocksByCategory, blocksOverTime } from '../query';
import './charts.css';

function TimeChart({ entries }: { entries: HistoryEntry[] }): JSX.Element {
  const periods = blocksOverTime(entries);
  const most = Math.max(1, ...periods.map(({ blocks }) => blocks));
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
  const { days } = periods[0];
  return (
    <section class="card">
      <h2>{days === 1 ? t('chartByDay') : t('chartByDays', formatCount(days))}</h2>
      <div class="time-chart">
        <p class="muted">{formatCount(most)}</p>
        <ol>
          {periods.map(({ start, blocks }) => {
            const text = `${dates.format(start)}: ${formatCount(blocks)}`;
            return (
              <li key={start} title={text} aria-label={text} style={{ '--share': blocks / most }} />
            );
          })}
        </ol>
        <p class="row muted">
          <span>{dates.format(periods[0].start)}</span>
          {periods.length > 1 && <span>{dates.format(periods[periods.length - 1].start)}</span>}
        </p>
      </div>
    </section>
  );
}

function CategoryChart({ entries }: { entries: HistoryEntry[] }): JSX.Element {
  const totals = blocksByCategory(entries);
  return (
    <section class="card">
      <h2>{t('chartByCategory')}</h2>
      {totals.length === 0 && <p class="muted">{t('nothingHidden')}</p>}
      <dl class="category-chart">
        {totals.flatMap(([category, count]) => [
          <dt>{t(`category_${category}`)}</dt>,
          <dd style={{ '--share': count / totals[0][1], '--bar': CATEGORY_COLOURS[category] }}>
            {formatCount(count)}
          </dd>,
        ])}
      </dl>
    </section>
  );
}

/** `entries` must not be empty. */
export function Charts({ entries }: { entries: HistoryEntry[] }): JSX.Element {
  return (
    <div class="charts">
      <TimeChart entries={entries} />
      <CategoryChart entries={entries} />
    </div>
  );
}
