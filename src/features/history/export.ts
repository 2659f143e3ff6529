import { CATEGORIES } from '../../engine/verdict';
import type { HistoryEntry } from '../../storage/history/entry';
import { toCsv } from '../reports/csv';
import { withoutPrivateParts, type ExportContext } from '../reports/export';
import { blockCountOf } from './query';

export interface ExportedVisit extends Omit<HistoryEntry, 'id' | 'at' | 'title'> {
  visitedAt: string;
  title: string | null;
  hiddenBlocks: number;
}

/** Described in docs/export.md, and held to docs/history.schema.json by a test. */
export interface HistoryExport {
  version: 1;
  exportedAt: string;
  extensionVersion: string;
  pages: ExportedVisit[];
}

export function exportHistory(
  entries: HistoryEntry[],
  context: Omit<ExportContext, 'translate'>,
): HistoryExport {
  return {
    version: 1,
    exportedAt: context.exportedAt.toISOString(),
    extensionVersion: context.extensionVersion,
    pages: entries.map((entry) => {
      const { id: _id, at, ...summary } = entry;
      return {
        visitedAt: new Date(at).toISOString(),
        ...summary,
        url: context.includePageText ? entry.url : withoutPrivateParts(entry.url),
        title: context.includePageText ? entry.title : null,
        hiddenBlocks: blockCountOf(entry),
      };
    }),
  };
}

const COLUMNS = {
  visited_at: 'visitedAt',
  site: 'site',
  url: 'url',
  title: 'title',
  level: 'level',
  genre: 'genre',
  hidden_blocks: 'hiddenBlocks',
  hidden_area_share: 'areaShare',
  hidden_elements: 'elements',
  hidden_words: 'words',
  requests: 'requests',
  bytes: 'bytes',
  total_ms: 'milliseconds',
  nodes_visited: 'nodesVisited',
} as const;

export function historyToCsv({ version, pages }: HistoryExport): string {
  return toCsv(
    ['version', ...Object.keys(COLUMNS), ...CATEGORIES.map((category) => `${category}_blocks`)],
    pages.map((page) => [
      version,
      ...Object.values(COLUMNS).map((field) => page[field]),
      ...CATEGORIES.map((category) => page.blocks[category] ?? 0),
    ]),
  );
}
