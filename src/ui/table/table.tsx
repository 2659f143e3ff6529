import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '../../platform/i18n';
import { Pager, usePage } from './pager';
import './table.css';

export interface Column<Row> {
  title: string;
  /** What it sorts by. `null` is unknown, and comes last either way. */
  value: (row: Row) => string | number | null;
  /** Absent: the value itself. */
  show?: (row: Row) => ComponentChildren;
  /** Sorts from A first, and is set flush left. */
  isText?: boolean;
}

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  /** The column that it starts sorted by. */
  sortedBy: number;
}

function sorted<Row>(rows: Row[], { value }: Column<Row>, ascending: boolean): Row[] {
  const keyed = rows.map((row) => ({ row, key: value(row) }));
  const collator = new Intl.Collator();
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    const order = typeof a === 'number' ? a - Number(b) : collator.compare(a, String(b));
    return ascending ? order : -order;
  });
  return keyed.map(({ row }) => row);
}

export function Table<Row>({ label, columns, rows, sortedBy }: Props<Row>): JSX.Element {
  const startOf = (by: number): { by: number; ascending: boolean } => ({
    by,
    ascending: columns[by].isText ?? false,
  });
  const [order, setOrder] = useState(startOf(sortedBy));
  const page = usePage(
    useMemo(() => sorted(rows, columns[order.by], order.ascending), [rows, order]),
  );
  function sortBy(by: number): void {
    setOrder(by === order.by ? { by, ascending: !order.ascending } : startOf(by));
    page.goTo(0);
  }
  return (
    <>
      <div class="table">
        <table aria-label={label}>
          <thead>
            <tr>
              {columns.map(({ title, isText }, index) => (
                <th
                  key={title}
                  class={isText ? 'text' : ''}
                  aria-sort={
                    index === order.by ? (order.ascending ? 'ascending' : 'descending') : undefined
                  }
                >
                  <button onClick={() => sortBy(index)}>{title}</button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {page.rows.map((row, index) => (
              <tr key={index}>
                {columns.map(({ title, value, show = value, isText }) => (
                  <td key={title} class={isText ? 'text' : ''}>
                    {show(row) ?? <span class="muted">{t('unknown')}</span>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Pager page={page} />
    </>
  );
}
