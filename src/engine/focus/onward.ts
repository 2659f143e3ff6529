import { Hint } from '../signals/names';
import { textOf } from '../snapshot/snapshot';
import type { Surroundings } from './surroundings';

const MORE =
  /^(?:(?:load|show|view|see) (?:\d+ )?more|loading|next(?: page)?|older posts|more results)\b/;
const PAGE_NUMBERS = /(?:^|\D)1 2 3\b|\b1 2 (?:next|[›»>→])/i;

/** Page numbers, a "more" button, or the sentinel that an endless feed watches. */
export function leadsOnward({ page, content }: Surroundings, node: number): boolean {
  const words = page.words[node];
  const runsAfterContent = page.runFrom[node] - content.runTo;
  if (
    words > 30 ||
    (content.framed[page.parent[node]] && !(page.landmarks[page.parent[node]] & Hint.Navigation))
  )
    return false;
  if (page.hints[node] & Hint.Pagination)
    return words > 0 && (words <= 3 * page.links[node] + 6 || page.links[node] === 0);
  if (page.hints[node] & Hint.Loader) return words <= 6;
  const runs = page.runTo[node] - page.runFrom[node];
  if (
    page.links[node] >= 2 &&
    runs >= 3 &&
    words <= runs + 4 &&
    page.runs[page.runFrom[node] + 1].length < 30 &&
    PAGE_NUMBERS.test(textOf(page, node, 100))
  )
    return true;
  return (
    words > 0 &&
    words <= 5 &&
    runsAfterContent >= -1 &&
    runsAfterContent <= 3 &&
    MORE.test(textOf(page, node, 40).toLowerCase())
  );
}
