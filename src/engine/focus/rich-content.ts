import { Hint } from '../signals/names';
import type { Page } from '../signals/page';
import { childrenOf, findIn, textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Surroundings } from './surroundings';

const AMOUNT = /^[\d¼½¾⅓⅔]/;
const MEASURE = /[\d¼½¾⅓⅔] ?(?:k?g|ml|cl|oz|lbs?|cups?|tb?sp|teaspoons?|tablespoons?|el|tl)\b/i;

/** As opposed to one that lays a page out: rows of several short cells, with few links. */
function isDataTable(page: Page, table: number): boolean {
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

/** Parts of the text that are not prose, and so score low. */
export function isRichContent(around: Surroundings, node: number): boolean {
  const { page, content } = around;
  const hints = page.hints[node];
  const traits = page.traits[node];
  if (hints & Hint.Formula) return true;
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
    (traits & Trait.Table &&
      isDataTable(page, node) &&
      page.words[node] < 3 * content.total &&
      page.fields[node] === 0);
  const isInSpan =
    node > content.title && (page.runFrom[node] <= content.runTo + 2 || around.genre === 'product');
  return Boolean(isCodeOrData) && isInSpan && !content.framed[node];
}

/** Ingredients, or any list of things that begin with an amount. */
export function listsAmounts({ page, content }: Surroundings, node: number): boolean {
  if (
    page.tag[node] !== 'ul' ||
    node < content.title ||
    content.framed[node] ||
    page.words[node] > 200
  )
    return false;
  const items = childrenOf(page, node).filter((item) => page.words[item] > 1);
  return (
    items.length >= 3 &&
    items.filter((item) => AMOUNT.test(textOf(page, item, 20))).length > 0.6 * items.length &&
    items.some((item) => MEASURE.test(textOf(page, item, 20)))
  );
}

/** A numbered list whose first item is what a superscript in the text links to. */
export function isFootnoteList({ page, content }: Surroundings, node: number): boolean {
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
