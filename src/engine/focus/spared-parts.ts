import type { Page } from '../signals/page';
import { contains } from '../snapshot/snapshot';
import { downwards } from '../snapshot/traverse';
import type { Category } from '../verdict';
import type { Content } from './content';
import { CATEGORY_BY_HINT } from './explain';

/** The parts that the markup puts in a category that is switched off. A menu usually lies inside a header, which must then go around it. */
export function findSparedParts(page: Page, content: Content, spared: Category[]): number[] {
  const hints = CATEGORY_BY_HINT.reduce(
    (all, [hint, category]) => (spared.includes(category) ? all | hint : all),
    0,
  );
  const parts: number[] = [];
  if (hints === 0) return parts;
  downwards(page.size, (node) => {
    // A wrapper of the whole page may be named for the sidebar that it has.
    if (!(page.hints[node] & hints) || contains(page, node, content.root)) return node + 1;
    parts.push(node);
    return page.end[node];
  });
  return parts;
}
