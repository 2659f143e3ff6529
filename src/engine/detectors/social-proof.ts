import { coversCentre } from '../calm/overlay-shape';
import type { Detector, Overlay } from '../detector';
import { DECISION, SAFETY } from '../phrases/messages';
import { AGO, BOUGHT, CROWD, FROM_PLACE, SOMEONE, YOURS } from '../phrases/nags';
import { BUY } from '../phrases/overlays';
import { hasControl } from '../signals/controls';
import { pathOf } from '../signals/page-path';
import { coverOf } from '../snapshot/layout';

const MAX_TOAST_WORDS = 40;
const MAX_TOAST_LINKS = 3;
const MAX_TOAST_COVER = 0.15;
/** Where news of a sale is for the seller. */
const BACK_OFFICE = /\/(?:wp-)?(?:admin|dashboard|seller|merchant|orders)\b/;

function isToast(overlay: Overlay): boolean {
  const { page, node, box, viewport } = overlay;
  return (
    page.words[node] <= MAX_TOAST_WORDS &&
    page.links[node] <= MAX_TOAST_LINKS &&
    page.fields[node] === 0 &&
    coverOf(box, viewport) <= MAX_TOAST_COVER &&
    !coversCentre(overlay)
  );
}

function tellsOfPurchase({ page, node, text }: Overlay): boolean {
  // With nobody before the verb, the buyer is the user.
  if (text.search(BOUGHT) <= 0) return false;
  if (SOMEONE.test(text)) return true;
  const lines = page.runs.slice(page.runFrom[node], page.runTo[node]);
  const signs = [
    [text, ...lines].some((line) => FROM_PLACE.test(line.trim().toLowerCase())),
    AGO.test(text),
    page.media[node] > 0,
  ];
  return signs.filter(Boolean).length >= 2;
}

// A live region proves nothing here: shops announce these as they do their own messages.
function isOwnBusiness({ page, node, text, mayBeApp }: Overlay): boolean {
  return (
    mayBeApp ||
    YOURS.test(text) ||
    SAFETY.test(text) ||
    hasControl(page, node, BUY) ||
    hasControl(page, node, DECISION) ||
    BACK_OFFICE.test(pathOf(page))
  );
}

/** Toasts about what other customers buy or look at. */
export default {
  rank: 34,
  // The user's own messages come in the same place.
  policy: { remembered: false, locksPage: false, requestable: true },
  judgeOverlay: (overlay) =>
    isToast(overlay) &&
    (tellsOfPurchase(overlay) || CROWD.test(overlay.text)) &&
    !isOwnBusiness(overlay)
      ? { category: 'floating', code: 'socialProofWords' }
      : null,
} satisfies Detector;
