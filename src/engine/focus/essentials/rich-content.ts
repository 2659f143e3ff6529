import { Hint } from '../../signals/names';
import type { Page } from '../../signals/page';
import { findIn, textOf } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import { outermost, type Surroundings } from './surroundings';

/** A post from a social network, drawn as one link to it. */
const QUOTED_POST = /^https:.*\/(?:status|post)\/\d{8}/;
const POST_WORDS = 8;

/** As opposed to one that lays a page out: rows of several short cells, with few links. */
export function isDataTable(page: Page, table: number): boolean {
  const tags = page.tag.slice(table + 1, page.end[table]);
  const rows = tags.filter((tag) => tag === 'tr').length;
  const cells = tags.filter((tag) => tag === 'td' || tag === 'th').length;
  return (
    rows >= (tags.includes('th') ? 2 : 3) &&
    cells >= 2 * rows &&
    !tags.includes('table') &&
    page.linkWords[table] < page.words[table] / 3
  );
}

/** A block that begins with its number. */
function isSidenote(page: Page, node: number): boolean {
  const first = page.runParent[page.runFrom[node]];
  return (
    page.tag[node] === 'aside' &&
    page.words[node] > 0 &&
    (page.tag[first] === 'sup' || /^\[?\d\d?[.\])] /.test(textOf(page, node, 6)))
  );
}

/** Parts of the text that are not prose, and so score low. */
function isRichContent(around: Surroundings, node: number): boolean {
  const { page, content } = around;
  const hints = page.hints[node];
  const traits = page.traits[node];
  if (hints & Hint.Formula) return true;
  if (QUOTED_POST.test(page.address[node]) && page.words[node] >= POST_WORDS)
    return !content.framed[node];
  if (isSidenote(page, node)) return page.runFrom[node] <= content.runTo;
  if (hints & Hint.Footnote)
    return page.words[node] < content.total / 4 && !(page.landmarksAbove[node] & Hint.Navigation);
  if (hints & Hint.Caption) {
    const up = page.parent[node];
    return (
      page.words[node] <= 80 &&
      page.media[up] > 0 &&
      !(page.traitsAbove[node] & Trait.Link) &&
      !content.framed[node] &&
      page.runFrom[node] <= content.runTo &&
      page.linkWords[up] < page.words[up] / 2
    );
  }
  const isCodeOrData =
    (traits & Trait.Code && traits & Trait.Block) ||
    (page.tag[node] === 'details' && page.links[node] <= 1 && page.fields[node] === 0) ||
    (traits & Trait.Table &&
      isDataTable(page, node) &&
      page.words[node] < 3 * content.total &&
      page.fields[node] === 0);
  const isInSpan =
    node > content.title && (page.runFrom[node] <= content.runTo + 2 || around.genre === 'product');
  return Boolean(isCodeOrData) && isInSpan && !content.framed[node];
}

/** A numbered list whose first item is what a superscript in the text links to. */
function isFootnoteList({ page, content }: Surroundings, node: number): boolean {
  if (page.tag[node] !== 'ol' || !page.names[node + 1] || page.words[node] > content.total / 4)
    return false;
  const targets = page.names[node + 1].split(' ').map((name) => `#${name}`);
  return (
    findIn(
      page,
      content.root,
      (link) =>
        targets.includes(page.address[link]) &&
        (page.tag[link - 1] === 'sup' || page.tag[link + 1] === 'sup'),
    ) >= 0
  );
}

export function findRichContent(around: Surroundings): number[] {
  const { page, content } = around;
  return outermost(page, content.surroundings, (node) => isRichContent(around, node));
}

export function findFootnotes(around: Surroundings): number[] {
  return outermost(around.page, 0, (node) => isFootnoteList(around, node));
}
