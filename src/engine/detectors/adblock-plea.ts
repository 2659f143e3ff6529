import { isShort, leavesPageToRead } from '../calm/overlay-shape';
import type { Detector, Overlay } from '../detector';
import { AD_BLOCKER, BREAKAGE, CARRY_ON, DEMAND, FUNDING, LATER, TURN_OFF } from '../phrases/nags';
import { WALL } from '../phrases/overlays';
import { hasControl } from '../signals/controls';
import { isDismissible } from '../signals/dismissal';

function isPlea(overlay: Overlay): boolean {
  const { page, node, text } = overlay;
  if (!AD_BLOCKER.test(text) || BREAKAGE.test(text) || page.fields[node] > 0) return false;
  if (!isShort(overlay) || !leavesPageToRead(overlay)) return false;
  // An offer to go on outweighs any stern words before it.
  if (hasControl(page, node, CARRY_ON)) return true;
  if (WALL.test(text)) return false;
  if (hasControl(page, node, LATER)) return true;
  const pleads = FUNDING.test(text) || TURN_OFF.test(text);
  return pleads && !DEMAND.test(text) && isDismissible(page, node);
}

/** Requests to turn an ad blocker off that take no for an answer. One that does not is a gate. */
export default {
  rank: 26,
  // The same box may be a wall on the next visit.
  policy: { remembered: false, locksPage: true, requestable: true },
  judgeOverlay: (overlay) => (isPlea(overlay) ? { category: 'nag', code: 'adBlockWords' } : null),
} satisfies Detector;
