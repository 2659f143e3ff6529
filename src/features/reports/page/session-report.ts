import type { BlockReport, PageReport } from '../../../protocol/report';
import { isRemoved, type Block } from '../../../page/session/block';
import type { Cleaner } from '../../../page/session/session';
import { noiseCostOf } from './noise-cost';

function reportOfBlock(block: Block): BlockReport {
  const {
    id,
    category,
    reasons,
    excerpt,
    region,
    left,
    top,
    width,
    height,
    elements,
    words,
    allowed,
  } = block;
  return {
    id,
    category,
    reasons,
    excerpt,
    region,
    left,
    top,
    width,
    height,
    elements,
    words,
    restored: !isRemoved(block),
    allowed,
  };
}

export function reportOf({
  passes,
  blocks,
  state,
  error,
  comparison,
  pictures,
  level,
}: Cleaner): Omit<PageReport, 'url' | 'title' | 'level' | 'adSlots' | 'storageError' | 'rules'> {
  if (!passes)
    return {
      genre: null,
      state,
      error,
      blocks: [],
      noise: null,
      cleaning: null,
      comparison: null,
      pageSize: null,
      pictures: null,
    };
  const outermost = blocks.outermost();
  const hidden = outermost.filter(isRemoved);
  return {
    genre: passes.genre,
    state,
    error,
    blocks: outermost.map(reportOfBlock),
    noise: noiseCostOf(hidden, blocks.pageSize, passes.totals),
    cleaning: passes.meter.cost,
    comparison,
    pageSize: blocks.pageSize,
    pictures: pictures.reader?.tally(level === 'focus') ?? null,
  };
}
