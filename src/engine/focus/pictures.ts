import { climb, type Page } from '../signals/page';
import { areaOf } from '../snapshot/layout';
import { contains } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Surroundings } from './surroundings';

const CONTENT_PICTURE_AREA = 30_000;
const STAYS_ON_PAGE = /^(?:#|javascript:|$)|\.(?:jpe?g|png|gif|webp|avif|svg)\b/i;

/** The words nearest to a node are content, or there are too few of them to be a teaser's. */
function isAmongContent({ page, content }: Surroundings, node: number): boolean {
  const withText = page.parent[climb(page, node, (ancestor) => page.words[ancestor] === 0)];
  if (content.words[withText] > 0 || contains(page, withText, content.title)) return true;
  const isInSpan = page.runFrom[node] <= content.runTo && contains(page, content.root, node);
  return isInSpan && !content.framed[node] && page.linkWords[withText] < 0.5 * page.words[withText];
}

export function leadsElsewhere(page: Page, node: number): boolean {
  const link = climb(page, node, (ancestor) => (page.traitsAbove[ancestor] & Trait.Link) !== 0);
  return link !== node && !STAYS_ON_PAGE.test(page.address[link]);
}

/** A large picture, or an embed, that is not a teaser's. */
export function isContentPicture(around: Surroundings, node: number): boolean {
  const { page, content, rendered } = around;
  if (content.framed[node] && !contains(page, content.root, node)) return false;
  const withText = page.parent[climb(page, node, (ancestor) => page.words[ancestor] === 0)];
  const isTeaser =
    leadsElsewhere(page, node) &&
    around.genre !== 'listing' &&
    around.genre !== 'collection' &&
    content.words[withText] === 0;
  if (isTeaser || !isAmongContent(around, node)) return false;
  const box = rendered.get(node);
  return (
    box !== undefined &&
    (areaOf(box) >= CONTENT_PICTURE_AREA ||
      ((page.traits[node] & Trait.Picture) === 0 && box.width >= 200 && box.height >= 30))
  );
}
