import { GATE } from '../calm/phrases';
import type { Genre } from '../genre/genre';
import { Hint } from '../signals/names';
import { climb, MEDIA, type Page } from '../signals/page';
import { downwards, type Work } from '../slices';
import { areaOf, type Size } from '../snapshot/layout';
import { childrenOf, contains, textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Content } from './content';

const CONTENT_PICTURE_AREA = 30_000;
const HEAD_WORDS = 20;
const OPENING_WORDS = 12;
const RECIPE_WORDS = 300;
const AMOUNT = /^[\d¼½¾⅓⅔]/;
const MEASURE = /[\d¼½¾⅓⅔] ?(?:k?g|ml|cl|oz|lbs?|cups?|tb?sp|teaspoons?|tablespoons?|el|tl)\b/i;
const MORE =
  /^(?:(?:load|show|view|see) (?:\d+ )?more|loading|next(?: page)?|older posts|more results)\b/;
const PAGE_NUMBERS = /(?:^|\D)1 2 3\b|\b1 2 (?:next|[›»>→])/i;
const STAYS_ON_PAGE = /^(?:#|javascript:|$)|\.(?:jpe?g|png|gif|webp|avif|svg)\b/i;

interface Surroundings {
  page: Page;
  content: Content;
  rendered: Map<number, Size>;
  genre: Genre;
}

/** The words nearest to a node are content, or there are too few of them to be a teaser's. */
function isAmongContent({ page, content }: Surroundings, node: number): boolean {
  const withText = page.parent[climb(page, node, (ancestor) => page.words[ancestor] === 0)];
  if (content.words[withText] > 0 || contains(page, withText, content.title)) return true;
  const isInSpan = page.runFrom[node] <= content.runTo && contains(page, content.root, node);
  return isInSpan && !content.framed[node] && page.linkWords[withText] < 0.5 * page.words[withText];
}

function isContentPicture(around: Surroundings, node: number): boolean {
  const { page, content, rendered } = around;
  if (content.framed[node] && !contains(page, content.root, node)) return false;
  const link = climb(page, node, (ancestor) => (page.traitsAbove[ancestor] & Trait.Link) !== 0);
  const withText = page.parent[climb(page, node, (ancestor) => page.words[ancestor] === 0)];
  const isTeaser =
    link !== node &&
    around.genre !== 'listing' &&
    around.genre !== 'collection' &&
    !STAYS_ON_PAGE.test(page.address[link]) &&
    content.words[withText] === 0;
  if (isTeaser || !isAmongContent(around, node)) return false;
  const box = rendered.get(node);
  return (
    box !== undefined &&
    (areaOf(box) >= CONTENT_PICTURE_AREA ||
      ((page.traits[node] & Trait.Picture) === 0 && box.width >= 200 && box.height >= 30))
  );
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

/** As opposed to one that lays a page out: rows of several short cells, with few links. */
function isDataTable(page: Page, table: number): boolean {
  const tags = page.tag.slice(table + 1, page.end[table]);
  const rows = tags.filter((tag) => tag === 'tr').length;
  const cells = tags.filter((tag) => tag === 'td' || tag === 'th').length;
  return (
    rows >= 3 &&
    cells >= 2 * rows &&
    !tags.includes('table') &&
    page.linkWords[table] < page.words[table] / 3
  );
}

/** Parts of the text that are not prose, and so score low. */
function isRichContent(around: Surroundings, node: number): boolean {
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

/** The title. On an offer or a profile, the facts and the button beside it belong to it. */
function headOf({ page, content, genre }: Surroundings): number {
  const limit = genre === 'service' ? page.words[content.title] + HEAD_WORDS : 0;
  return climb(
    page,
    content.title,
    (ancestor) => page.words[ancestor] <= limit && !(page.hintsBelow[ancestor] & Hint.Navigation),
  );
}

/** The first paragraph under the title, whatever its names. */
function isOpening({ page, content }: Surroundings, node: number): boolean {
  const runsAfterTitle = page.runFrom[node] - page.runTo[content.title];
  return (
    (page.traits[node] & Trait.Paragraph) !== 0 &&
    runsAfterTitle === 0 &&
    page.words[node] - page.linkWords[node] >= OPENING_WORDS
  );
}

/** Ingredients, or any list of things that begin with an amount. */
function listsAmounts({ page, content }: Surroundings, node: number): boolean {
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

function explainsMissingContent({ page, content }: Surroundings, node: number): boolean {
  const isLine = page.traits[node] & (Trait.Paragraph | Trait.Heading) && page.words[node] <= 30;
  return (
    Boolean(isLine) &&
    Math.abs(page.runFrom[node] - content.runTo) <= 4 &&
    GATE.test(textOf(page, node, 200).toLowerCase())
  );
}

/** What a reader needs although it is not running text, and though the model's labels often omit it. */
export function* findEssentials(around: Surroundings): Work<number[]> {
  const { page, content } = around;
  const essentials = content.title >= 0 ? [headOf(around)] : [];
  yield* downwards(page.size, (node) => {
    if (explainsMissingContent(around, node))
      essentials.push(climb(page, node, (ancestor) => page.words[ancestor] <= 50));
    if (isOpening(around, node)) essentials.push(node);
    if (listsAmounts(around, node))
      essentials.push(
        climb(
          page,
          node,
          (ancestor) =>
            page.words[ancestor] <= RECIPE_WORDS && !contains(page, ancestor, content.title),
        ),
      );
    const isNear = contains(page, content.surroundings, node);
    const isEssential =
      page.traits[node] & MEDIA
        ? isNear && isContentPicture(around, node)
        : ((isNear || Math.abs(page.runFrom[node] - content.runTo) <= 8) &&
            leadsOnward(around, node)) ||
          (isNear && isRichContent(around, node));
    if (!isEssential) return node + 1;
    essentials.push(node);
    return page.end[node];
  });
  return essentials;
}
