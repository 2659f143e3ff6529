import { totalMilliseconds, type PageReport } from '../../protocol/report';
import type { VisitSummary } from '../../storage/history/entry';

export const MAX_TITLE_LENGTH = 200;

/** The part of a page's report that needs no waiting. */
export type Figures = Omit<
  PageReport,
  | 'document'
  | 'comparison'
  | 'pictures'
  | 'prompts'
  | 'rules'
  | 'blocking'
  | 'adSlots'
  | 'slotBlocks'
  | 'storageError'
  | 'isTabFocused'
  | 'isApp'
>;

/** `null` unless the page is being cleaned. */
export function summarise(report: Figures): VisitSummary | null {
  const { url, title, level, genre, noise, cleaning } = report;
  if (!noise || !cleaning || level === 'off') return null;
  const blocks: VisitSummary['blocks'] = {};
  for (const { category, restored } of report.blocks)
    if (!restored) blocks[category] = (blocks[category] ?? 0) + 1;
  const { areaShare, elements, words, requests, bytes } = noise;
  const address = new URL(url);
  address.username = address.password = address.hash = '';
  return {
    url: address.href.slice(0, 2000),
    title: title.slice(0, MAX_TITLE_LENGTH),
    level,
    genre,
    blocks,
    areaShare,
    elements,
    words,
    requests,
    bytes,
    milliseconds: Math.round(10 * totalMilliseconds(cleaning)) / 10,
    nodesVisited: cleaning.nodesVisited,
  };
}
