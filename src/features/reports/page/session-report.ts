import { contentsOf, type Counts } from '../../../page/read/contents';
import { comparePosition } from '../../../page/read/dom';
import { isRemoved, type Block } from '../../../page/session/block';
import type { Session } from '../../../page/session/session';
import { t } from '../../../platform/i18n';
import type { BlockReport, PageReport } from '../../../protocol/report';
import { distinctNames } from './distinct-names';
import { noiseCostOf } from './noise-cost';

function reportOfBlock(block: Block): BlockReport {
  const { id, category, reasons, region, left, top, width, height, allowed } = block;
  const outline = { region, left, top, width, height };
  const contents = contentsOf(block.element);
  const name = contents.name || t('nameless', t(`category_${category}`));
  const restored = !isRemoved(block);
  return { id, category, reasons, ...contents, name, ...outline, restored, allowed };
}

/**
 * The part of a page's report that the session knows, read from the page as it is now. `totals` are
 * the whole page's, which take long to count. Without them, the last whole pass's stand in.
 */
export function reportOf(
  session: Session,
  totals?: Counts,
): Pick<PageReport, 'state' | 'error' | 'blocks' | 'noise' | 'cleaning' | 'pageSize'> {
  const { summary, state, error } = session;
  if (!summary) return { state, error, blocks: [], noise: null, cleaning: null, pageSize: null };
  const pageSize = session.measureOriginal();
  const rows = session.blocks
    .outermost()
    .sort((a, b) => comparePosition(a.element, b.element))
    .map((block) => ({ ...reportOfBlock(block), element: block.element }));
  const names = distinctNames(rows);
  const hidden = rows.filter(({ restored }) => !restored);
  return {
    state,
    error,
    blocks: rows.map(({ element: _element, ...block }, row) => ({ ...block, name: names[row] })),
    noise: noiseCostOf(hidden, pageSize, totals ?? summary.totals),
    cleaning: summary.cost,
    pageSize,
  };
}
