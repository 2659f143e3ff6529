import type { JSX } from 'preact';
import { t } from '../../../platform/i18n';
import type { HistoryEntry } from '../../../storage/history/entry';
import { formatCount, formatMilliseconds, formatShare } from '../../../ui/format';
import { Table, type Column } from '../../../ui/table/table';
import { blockCountOf } from '../query';

function columns(): Column<HistoryEntry>[] {
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return [
    {
      title: t('page'),
      isText: true,
      value: ({ title, url }) => title || url,
      show: ({ title, url }) => (
        <a href={url} title={url} target="_blank" rel="noreferrer" dir="auto">
          {title || url}
        </a>
      ),
    },
    { title: t('site'), isText: true, value: ({ site }) => site },
    { title: t('level'), isText: true, value: ({ level }) => t(`level_${level}`) },
    { title: t('blocks'), value: blockCountOf },
    {
      title: t('area'),
      value: ({ areaShare }) => areaShare,
      show: ({ areaShare }) => (areaShare === null ? null : formatShare(areaShare)),
    },
    { title: t('words'), value: ({ words }) => words, show: ({ words }) => formatCount(words) },
    {
      title: t('time'),
      value: ({ milliseconds }) => milliseconds,
      show: ({ milliseconds }) => formatMilliseconds(milliseconds),
    },
    { title: t('visited'), value: ({ at }) => at, show: ({ at }) => dates.format(at) },
  ];
}

export function HistoryTable({ entries }: { entries: HistoryEntry[] }): JSX.Element {
  return <Table label={t('view_history')} columns={columns()} rows={entries} sortedBy={7} />;
}
