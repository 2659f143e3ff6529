import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../platform/i18n';
import { formatCount } from '../format';

const ROWS_PER_PAGE = 50;

export interface Page<Row> {
  rows: Row[];
  first: number;
  total: number;
  goTo: (first: number) => void;
}

/** Only one page of a long list is drawn. A list of another length starts at its top. */
export function usePage<Row>(all: Row[]): Page<Row> {
  const [place, setPlace] = useState({ first: 0, total: 0 });
  const total = all.length;
  const first = place.total === total ? place.first : 0;
  return {
    rows: all.slice(first, first + ROWS_PER_PAGE),
    first,
    total,
    goTo: (next) => setPlace({ first: next, total }),
  };
}

export function Pager({
  page: { rows, first, total, goTo },
}: {
  page: Page<unknown>;
}): JSX.Element | null {
  if (total <= ROWS_PER_PAGE) return null;
  return (
    <div class="row">
      <p class="muted" role="status">
        {t(
          'pageRange',
          ...[first + 1, first + rows.length, total].map((count) => formatCount(count)),
        )}
      </p>
      <div class="buttons">
        <button class="button" disabled={first === 0} onClick={() => goTo(first - ROWS_PER_PAGE)}>
          {t('previous')}
        </button>
        <button
          class="button"
          disabled={first + ROWS_PER_PAGE >= total}
          onClick={() => goTo(first + ROWS_PER_PAGE)}
        >
          {t('next')}
        </button>
      </div>
    </div>
  );
}
