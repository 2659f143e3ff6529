import { Hint } from '../../signals/names';
import { climb, type Page } from '../../signals/page';
import { contains, textOf } from '../../snapshot/snapshot';
import { outermost, type Surroundings } from './surroundings';

const MORE =
  /^(?:(?:load|show|view|see) (?:\d+ )?more|loading|next(?: page)?|older posts|more results)\b/;
const PAGE_NUMBERS = /(?:^|\D)1 2 3\b|\b1 2 (?:next|[›»>→])/i;

const NUMBERED = /([^/]{8,})[/_-]\d\/?$/;
const PAGE_NUMBER =
  /(?:[?&](?:page|pg|seite|pagina|part)=\d+|[/-](?:page|part)[/-]?\d+\/?)(?:$|[&#])/i;

/** A link to a further part of this text, whatever it says. */
function isNextPart(page: Page, node: number): boolean {
  if (page.tag[node] !== 'a') return false;
  const address = page.address[node];
  const [, stem] = NUMBERED.exec(address) ?? [];
  return PAGE_NUMBER.test(address) || (stem !== undefined && page.meta.url.includes(stem));
}

/** Page numbers, a "more" button, or the sentinel that an endless feed watches. */
function leadsOnward({ page, content }: Surroundings, node: number): boolean {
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

export function findOnward(around: Surroundings): number[] {
  const { page, content } = around;
  const isAtEnd = (node: number): boolean => Math.abs(page.runFrom[node] - content.runTo) <= 8;
  const controls = outermost(
    page,
    0,
    (node) =>
      (contains(page, content.surroundings, node) || isAtEnd(node)) && leadsOnward(around, node),
  );
  const nextParts = outermost(page, 0, (node) => isAtEnd(node) && isNextPart(page, node));
  return [...controls, ...nextParts.map((node) => climb(page, node, (up) => page.words[up] <= 30))];
}
