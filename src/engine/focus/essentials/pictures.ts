import { Hint } from '../../signals/names';
import { climb, MEDIA, type Page } from '../../signals/page';
import { areaOf } from '../../snapshot/layout';
import { contains } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import { MAP_ADDRESS } from './facts';
import { isProse, type Surroundings } from './surroundings';

const CONTENT_PICTURE_AREA = 30_000;
const LEAD_HEIGHT = 150;
/** Below the title, in px. */
const LEAD_DISTANCE = 700;
const GALLERY_WORDS = 40;
export const PICTURE_FILE = /\.(?:jpe?g|png|webp|avif)$/i;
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
  return (
    link !== node &&
    !STAYS_ON_PAGE.test(page.address[link]) &&
    !MAP_ADDRESS.test(page.address[link])
  );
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
  const isThumbnail = PICTURE_FILE.test(page.address[page.parent[node]]);
  return (
    box !== undefined &&
    (areaOf(box) >= CONTENT_PICTURE_AREA ||
      isThumbnail ||
      ((page.traits[node] & Trait.Picture) === 0 && box.width >= 200 && box.height >= 30))
  );
}

/** A picture with the buttons and thumbnails that page through its gallery. */
function galleryOf({ page, content }: Surroundings, picture: number): number {
  const box = climb(
    page,
    picture,
    (up) =>
      page.words[up] <= GALLERY_WORDS &&
      page.linkWords[up] <= GALLERY_WORDS / 4 &&
      !(page.traitsBelow[up] & Trait.Heading) &&
      contains(page, content.surroundings, up),
  );
  const pages = page.traitsBelow[box] & Trait.Button || page.media[box] > 1;
  return pages || page.traitsBelow[box] & Trait.Figure ? box : picture;
}

export function findContentPictures(around: Surroundings): number[] {
  const { page, content, rendered } = around;
  return [...rendered.keys()]
    .filter((node) => page.traits[node] & MEDIA && contains(page, content.surroundings, node))
    .filter((node) => isContentPicture(around, node))
    .map((node) => galleryOf(around, node));
}

/** The largest picture, map or player near the title, wherever the markup puts it. */
export function findLeadPicture(around: Surroundings): number[] {
  const { page, content, rendered } = around;
  const top = rendered.get(content.title)?.y ?? 0;
  const [lead] = [...rendered]
    .filter(([node, box]) => {
      const isLarge = areaOf(box) >= 2 * CONTENT_PICTURE_AREA && box.height > LEAD_HEIGHT;
      const isBeside = page.landmarksAbove[node] & (Hint.Navigation | Hint.Sidebar | Hint.Footer);
      return (
        !(page.traits[node] & (Trait.Title | Trait.Field | Trait.Editable)) &&
        isLarge &&
        !isBeside &&
        box.y < top + LEAD_DISTANCE &&
        box.x + box.width > 0
      );
    })
    .filter(([node]) => !leadsElsewhere(page, node) || !isProse(around.genre))
    .sort(([, a], [, b]) => areaOf(b) - areaOf(a));
  return lead ? [galleryOf(around, lead[0])] : [];
}
