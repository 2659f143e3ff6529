import { BUY, GATE } from '../calm/phrases';
import { CHROME, Hint } from '../signals/names';
import { climb, MEDIA, type Page } from '../signals/page';
import { downwards, type Work } from '../slices';
import { areaOf, type Layout } from '../snapshot/layout';
import { contains, textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Content } from './content';

const CONTENT_PICTURE_AREA = 30_000;
const ASIDE = Hint.Related | Hint.Comments | Hint.Sidebar | Hint.Footer | Hint.Navigation;
const PRICE = /[$€£¥₹]\s?\d|\d\s?(?:[€£₽円元]|zł|kr\b|usd|eur)/i;
const MORE =
  /^(?:(?:load|show|view|see) (?:\d+ )?more|loading|next(?: page)?|older posts|more results)\b/;
/** How far after the title, in words, a product's price and buy controls are looked for. */
const BUY_BOX_WORDS = 150;

function isInAside(page: Page, node: number, content: Content): boolean {
  for (
    let at = node;
    at > 0 && content.words[at] < content.total / 4 && !contains(page, at, content.title);
    at = page.parent[at]
  ) {
    if (page.hints[at] & ASIDE && !(page.hints[at] & Hint.Pagination)) return true;
  }
  return false;
}

/** A large picture that is not a teaser's: it leads nowhere, or the text around it is content. */
function isContentPicture(page: Page, node: number, content: Content, layout: Layout): boolean {
  const withText = page.parent[climb(page, node, (ancestor) => page.words[ancestor] === 0)];
  const link = climb(page, node, (ancestor) => (page.traitsAbove[ancestor] & Trait.Link) !== 0);
  const leadsAway =
    link !== node &&
    !/^(?:#|javascript:|$)|\.(?:jpe?g|png|gif|webp|avif|svg)\b/i.test(page.address[link]);
  if (leadsAway && content.words[withText] === 0) return false;
  const box = layout.box(node);
  return (
    box !== null &&
    areaOf(box) >= CONTENT_PICTURE_AREA &&
    box.height >= 100 &&
    !isInAside(page, node, content)
  );
}

function isPageNumbers(page: Page, node: number): boolean {
  const runs = page.runTo[node] - page.runFrom[node];
  if (page.links[node] < 2 || runs < 3 || runs > 20 || page.words[node] > 20) return false;
  return /(?:^|\D)1 2 3\b|\b1 2 (?:next|[›»>→])/i.test(textOf(page, node, 100));
}

/**
 * What a reader needs although it is not running text: the title, content pictures and their
 * captions, the price and buy controls, pagination, and notices that explain missing content.
 */
export function* findEssentials(page: Page, content: Content, layout: Layout): Work<number[]> {
  const { root, title } = content;
  const essentials = title >= 0 ? [title] : [];
  let wordsAfterTitle = 0;
  let run = title >= 0 ? page.runTo[title] : page.runs.length;
  const buyBoxFrom = run;
  while (run < page.runs.length && wordsAfterTitle < BUY_BOX_WORDS)
    wordsAfterTitle += page.text.words[run++];
  const buyBoxTo = run;
  let prices = 0;

  const isEssential = (node: number): boolean => {
    const traits = page.traits[node];
    const hints = page.hints[node];
    const words = page.words[node];
    const near = contains(page, content.surroundings, node);
    if (near && (hints & (Hint.Pagination | Hint.Loader) ? words <= 30 : isPageNumbers(page, node)))
      return !isInAside(page, page.parent[node], content);
    if (
      near &&
      traits & (Trait.Button | Trait.Link | Trait.Container) &&
      words > 0 &&
      words <= 5 &&
      page.runFrom[node] >= content.runTo - 1 &&
      page.runFrom[node] <= content.runTo + 3
    ) {
      if (MORE.test(textOf(page, node, 40).toLowerCase())) return true;
    }
    if (near && traits & MEDIA) return isContentPicture(page, node, content, layout);
    const inBuyBox =
      page.runFrom[node] >= buyBoxFrom - 5 &&
      page.runFrom[node] < buyBoxTo &&
      !(page.landmarksAbove[node] & (Hint.Navigation | Hint.Footer));
    if (
      inBuyBox &&
      words > 0 &&
      words <= 8 &&
      prices < 2 &&
      !(page.traitsAbove[node] & Trait.Link) &&
      page.runTo[node] - page.runFrom[node] <= 3
    ) {
      if (PRICE.test(textOf(page, node, 40))) return ++prices > 0;
    }
    if (!contains(page, root, node)) return false;
    if (hints & (Hint.Formula | Hint.Footnote) || (traits & Trait.Code && traits & Trait.Block))
      return words < content.total && !isInAside(page, node, content);
    if (hints & Hint.Caption && words <= 80)
      return (
        page.media[page.parent[node]] > 0 &&
        !(page.traitsAbove[node] & Trait.Link) &&
        !isInAside(page, node, content)
      );
    return false;
  };

  let buyControls = 0;
  yield* downwards(page.size, (node) => {
    const traits = page.traits[node];
    if (
      traits & (Trait.Button | Trait.Link) &&
      buyControls < 2 &&
      page.words[node] <= 6 &&
      node > title &&
      !(page.landmarksAbove[node] & CHROME & ~Hint.Sidebar)
    ) {
      if (
        (traits & Trait.Button || page.runFrom[node] < buyBoxTo) &&
        BUY.test((textOf(page, node, 40) || page.label[node]).toLowerCase())
      ) {
        buyControls++;
        essentials.push(buyBoxAround(page, node));
      }
    }
    if (
      traits & (Trait.Paragraph | Trait.Heading) &&
      page.words[node] <= 30 &&
      Math.abs(page.runFrom[node] - content.runTo) <= 4 &&
      GATE.test(textOf(page, node, 200).toLowerCase())
    ) {
      essentials.push(climb(page, node, (ancestor) => page.words[ancestor] <= 60));
    }
    if (!isEssential(node)) return node + 1;
    essentials.push(node);
    return page.end[node];
  });
  return essentials;
}

/** The button with the sizes, colours and quantity that go with it. */
function buyBoxAround(page: Page, button: number): number {
  return climb(
    page,
    button,
    (ancestor, child) => page.tag[child] !== 'form' && page.words[ancestor] <= 60,
  );
}
