import { isPitch } from '../calm/overlay-shape';
import type { Detector, Overlay } from '../detector';
import { APP, NEWSLETTER, NOTIFICATIONS, SUBSCRIBE } from '../phrases/overlays';
import { hasControl } from '../signals/controls';
import { Hint } from '../signals/names';
import { findIn } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { ReasonCode } from '../verdict';

function reasonFor({ page, node, text }: Overlay): ReasonCode | null {
  const asksForEmail =
    findIn(
      page,
      node,
      (field) => (page.traits[field] & Trait.Field) !== 0 && /mail/.test(page.purpose[field]),
    ) >= 0;
  if (page.fields[node] > 6) return null;
  if (asksForEmail && (SUBSCRIBE.test(text) || page.hintsBelow[node] & Hint.Newsletter))
    return 'newsletterWords';
  if (
    NEWSLETTER.test(text) &&
    (asksForEmail || SUBSCRIBE.test(text) || hasControl(page, node, /sign.?up|join|no,? thanks/))
  )
    return 'newsletterWords';
  if (page.fields[node] > 0) return null;
  if (APP.test(text) && !/authenticat|verif|approve|confirm/.test(text)) return 'appWords';
  return NOTIFICATIONS.test(text) ? 'notificationWords' : null;
}

/** Overlays that ask for an e-mail address, an app's install, or leave to send notifications. */
export default {
  rank: 30,
  policy: { remembered: true, locksPage: true, requestable: true },
  judgeOverlay(overlay) {
    const code = isPitch(overlay) ? reasonFor(overlay) : null;
    return code && { category: 'nag', code };
  },
} satisfies Detector;
