import { coversCentre, isPitch } from '../calm/overlay-shape';
import type { Detector, Overlay } from '../detector';
import { ABOUT_DONATING, DONATE } from '../phrases/blocks';
import { APPEAL, DEMAND, GIFT, GIVE, LATER } from '../phrases/nags';
import { hasControl } from '../signals/controls';
import { isDismissible } from '../signals/dismissal';
import { pathOf } from '../signals/page-path';

/** An appeal is often a short letter. */
const MAX_APPEAL_WORDS = 250;
const AMOUNT = /^(?:\p{Sc} ?\d+|\d+ ?\p{Sc})$/u;

function isAppeal(overlay: Overlay): boolean {
  const { page, node, text } = overlay;
  const speaksOfGifts = DONATE.test(text) || GIFT.test(text);
  const takesGift = hasControl(page, node, GIVE);
  if (!speaksOfGifts && !takesGift) return false;
  const pleads = APPEAL.test(text);
  // With no way to close it and no plea, it is a fundraiser's own button; with a demand, a paywall.
  if (!isDismissible(page, node))
    return speaksOfGifts && takesGift && pleads && !coversCentre(overlay) && !DEMAND.test(text);
  return (
    pleads ||
    (speaksOfGifts &&
      (takesGift || hasControl(page, node, AMOUNT) || hasControl(page, node, LATER)))
  );
}

/** Floating appeals for money, except on a page that is for giving. */
export default {
  rank: 32,
  // A publisher shows its paywall in the same place.
  policy: { remembered: false, locksPage: true, requestable: true },
  judgeOverlay: (overlay) =>
    isAppeal(overlay) &&
    !ABOUT_DONATING.test(pathOf(overlay.page)) &&
    isPitch(overlay, MAX_APPEAL_WORDS)
      ? { category: 'nag', code: 'donationWords' }
      : null,
} satisfies Detector;
