import type { BlockReport, PageReport } from '../core/report/report';
import type { Block } from './block';
import type { Cleaner } from './cleaner';
import { noiseCostOf } from './noise-cost';

function reportOfBlock(block: Block): BlockReport {
  const {
    id,
    category,
    reasons,
    excerpt,
    region,
    width,
    height,
    elements,
    words,
    restored,
    allowed,
  } = block;
  return {
    id,
    category,
    reasons,
    excerpt,
    region,
    width,
    height,
    elements,
    words,
    restored,
    allowed,
  };
}

export function reportOf({
  passes,
  blocks,
  state,
  error,
  comparison,
}: Cleaner): Omit<PageReport, 'url' | 'title' | 'level' | 'adSlots' | 'storageError'> {
  if (!passes)
    return { genre: null, state, error, blocks: [], noise: null, cleaning: null, comparison: null };
  const outermost = blocks.outermost();
  const hidden = outermost.filter((block) => !block.restored);
  return {
    genre: passes.genre,
    state,
    error,
    blocks: outermost.map(reportOfBlock),
    noise: noiseCostOf(hidden, blocks.pageSize, passes.totals),
    cleaning: passes.meter.cost,
    comparison,
  };
}
