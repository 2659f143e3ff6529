import type { Detector, Overlay } from '../detector';
import { CLOSE } from '../phrases/blocks';
import { disclosureOf } from '../phrases/disclosures';
import { CARRY_ON, LATER } from '../phrases/nags';
import type { Page } from '../signals/page';
import { relativeSizeOf } from '../snapshot/layout';
import { contains, findIn, textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';

/** Enough for a countdown and a link that skips it. */
const MAX_OWN_WORDS = 40;
const MAX_OWN_LINKS = 3;

/** A result, a download or a picture, unlike an ad's label and the ways past it. */
function isContent(page: Page, part: number): boolean {
  const traits = page.traits[part];
  if (page.role[part] === 'img') return !(page.traitsBelow[part] & Trait.Icon);
  if (
    page.words[part] === 0 ||
    !(traits & (Trait.Heading | Trait.Code | Trait.Link | Trait.Button))
  )
    return false;
  const text = textOf(page, part, 60).toLowerCase();
  return !disclosureOf(text) && ![CLOSE, LATER, CARRY_ON].some((way) => way.test(text));
}

function isAdScreen({ page, node, box, viewport, ads }: Overlay): boolean {
  if (ads.length === 0) return false;
  const own = (counts: ArrayLike<number>): number =>
    ads.reduce((left, ad) => left - counts[ad], counts[node]);
  const isOwnContent = (part: number): boolean =>
    !ads.some((ad) => contains(page, ad, part)) && isContent(page, part);
  const isCentred =
    Math.abs(box.x + box.width / 2 - viewport.width / 2) < 0.1 * viewport.width &&
    Math.abs(box.y + box.height / 2 - viewport.height / 2) < 0.2 * viewport.height;
  // A gallery or a player that carries an ad has pictures of its own.
  return (
    isCentred &&
    relativeSizeOf(box, viewport) > 0.05 &&
    own(page.words) <= MAX_OWN_WORDS &&
    own(page.links) <= MAX_OWN_LINKS &&
    own(page.media) + page.fields[node] === 0 &&
    !(page.traitsBelow[node] & (Trait.Title | Trait.Editable)) &&
    findIn(page, node, isOwnContent) < 0
  );
}

/** A screen or a box over the page that is there only for its ad. */
export default {
  rank: 45,
  // One that holds back a click on a link goes on to that link only once it is closed.
  policy: { remembered: false, locksPage: true, requestable: true },
  judgeOverlay(overlay) {
    const { page, node } = overlay;
    const isBareLink = page.links[node] > 0 && page.words[node] + page.media[node] === 0;
    return isAdScreen(overlay)
      ? { category: 'ad', code: isBareLink ? 'wallpaper' : 'adScreen' }
      : null;
  },
} satisfies Detector;
