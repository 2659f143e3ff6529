import { isRemoved, type Block } from '../../../page/session/block';
import type { Session } from '../../../page/session/session';
import type { BlockReport, PageReport } from '../../../protocol/report';
import { noiseCostOf } from './noise-cost';

function reportOfBlock(block: Block): BlockReport {
  const { id, category, reasons, excerpt, region, left, top, width, height } = block;
  const { elements, words, allowed } = block;
  const outline = { region, left, top, width, height };
  const restored = !isRemoved(block);
  return { id, category, reasons, excerpt, ...outline, elements, words, restored, allowed };
}

/** The part of a page's report that the session knows. */
export function reportOf({
  summary,
  blocks,
  state,
  error,
}: Session): Pick<PageReport, 'state' | 'error' | 'blocks' | 'noise' | 'cleaning' | 'pageSize'> {
  if (!summary) return { state, error, blocks: [], noise: null, cleaning: null, pageSize: null };
  const outermost = blocks.outermost();
  return {
    state,
    error,
    blocks: outermost.map(reportOfBlock),
    noise: noiseCostOf(outermost.filter(isRemoved), blocks.pageSize, summary.totals),
    cleaning: summary.cost,
    pageSize: blocks.pageSize,
  };
}
