import type { Detector, Overlay } from '../detector';
import { isDismissible } from '../signals/dismissal';
import { relativeSizeOf } from '../snapshot/layout';
import { Trait } from '../snapshot/traits';

/** Enough for a countdown and a link that skips it. */
const MAX_OWN_WORDS = 40;
const MAX_OWN_LINKS = 3;
const MAX_BUTTON_WORDS = 2;

function isAdScreen({ page, node, box, viewport, ads }: Overlay): boolean {
  if (ads.length === 0) return false;
  const own = (counts: ArrayLike<number>): number =>
    ads.reduce((left, ad) => left - counts[ad], counts[node]);
  const across = (box.x + box.width / 2) / viewport.width - 0.5;
  const down = (box.y + box.height / 2) / viewport.height - 0.5;
  const fillsMiddle = Math.abs(down) < 0.2 && relativeSizeOf(box, viewport) > 0.05;
  // Hidden as a plain ad, it would take its close button along and leave its backdrop.
  const isDialog =
    box.y > 0 && down < 0.2 && own(page.words) <= MAX_BUTTON_WORDS && isDismissible(page, node);
  // A gallery or a player that carries an ad has pictures of its own.
  return (
    Math.abs(across) < 0.1 &&
    (fillsMiddle || isDialog) &&
    own(page.words) <= MAX_OWN_WORDS &&
    own(page.links) <= MAX_OWN_LINKS &&
    own(page.media) + page.fields[node] === 0 &&
    !(page.traitsBelow[node] & (Trait.Title | Trait.Editable))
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
