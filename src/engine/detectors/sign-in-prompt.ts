import { coversCentre, isPitch, leavesPageToRead } from '../calm/overlay-shape';
import type { Detector, Overlay } from '../detector';
import { SIGN_IN } from '../phrases/blocks';
import { OUTCOME, SAFETY } from '../phrases/messages';
import { CONTINUE_WITH, DEMAND, LATER, PERK, SIGN_IN_WITH } from '../phrases/nags';
import { BUY, SIGN_UP, WALL } from '../phrases/overlays';
import { hasControl, labelsOf } from '../signals/controls';
import { isDismissible } from '../signals/dismissal';
import { pathOf } from '../signals/page-path';
import { coverOf } from '../snapshot/layout';
import { findIn } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';

const ONE_TAP_ADDRESS = /\/gsi\/iframe|one.?tap/;
const MAX_ONE_TAP_COVER = 0.25;
/** A lower frame is a provider's button, which a site places itself. */
const MIN_ONE_TAP_HEIGHT = 100;
/** A provider's small print says "to continue", so only the opening can make a demand. */
const ONE_TAP_OPENING = 50;
const SIGN_IN_PAGE = /\b(?:(?:log|sign).?(?:in|on|up)|register|auth|sso|account|checkout)\b/;

/** A provider's card in a corner. Its close button is inside the frame, out of sight. */
function isOneTap(overlay: Overlay): boolean {
  const { page, node, box, viewport, text } = overlay;
  const frame = findIn(page, node, (part) => (page.traits[part] & Trait.Frame) !== 0);
  if (frame < 0 || page.words[frame] < page.words[node] || coversCentre(overlay)) return false;
  if (box.height < MIN_ONE_TAP_HEIGHT || coverOf(box, viewport) > MAX_ONE_TAP_COVER) return false;
  const labels = labelsOf(page, node);
  return (
    (ONE_TAP_ADDRESS.test(labels) || SIGN_IN_WITH.test(labels) || SIGN_IN_WITH.test(text)) &&
    !DEMAND.test(text.slice(0, ONE_TAP_OPENING)) &&
    ![WALL, OUTCOME, SAFETY].some((other) => other.test(text))
  );
}

function isInvitation(overlay: Overlay): boolean {
  const { page, node, text } = overlay;
  const hasProvider = SIGN_IN_WITH.test(text) || CONTINUE_WITH.test(text);
  const hasButton = hasProvider || hasControl(page, node, SIGN_IN);
  if (!hasButton && text.search(SIGN_IN) !== 0) return false;
  if (page.fields[node] > 1 || !isDismissible(page, node)) return false;
  if ([WALL, DEMAND, BUY].some((need) => need.test(text)) || !isPitch(overlay)) return false;
  if (PERK.test(text) || hasControl(page, node, LATER)) return true;
  // A bare sign-in dialog may be where a link on the previous page led.
  const isAside = !coversCentre(overlay) && page.fields[node] === 0;
  return isAside && (hasProvider || hasControl(page, node, SIGN_UP));
}

/** Offers to sign in, over a page that can be read without. */
export default {
  rank: 36,
  // The same box may be a wall on the next visit, or the answer to a click.
  policy: { remembered: false, locksPage: true, requestable: true },
  judgeOverlay: (overlay) =>
    leavesPageToRead(overlay) &&
    (isOneTap(overlay) || isInvitation(overlay)) &&
    !SIGN_IN_PAGE.test(pathOf(overlay.page))
      ? { category: 'nag', code: 'signInWords' }
      : null,
} satisfies Detector;
