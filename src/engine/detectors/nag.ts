import { asksForEmail, isPitch } from '../calm/overlay-shape';
import type { Detector, Overlay } from '../detector';
import { DECLINES } from '../phrases/consent';
import { APPROVAL, NOT_JUST_OK } from '../phrases/messages';
import { ALLOW, HEADLINES, LATER, NOTIFICATION, YES } from '../phrases/nags';
import { APP, NEWSLETTER, NOTIFICATIONS, SIGN_UP, SUBSCRIBE } from '../phrases/overlays';
import { hasControl } from '../signals/controls';
import { Hint } from '../signals/names';
import type { ReasonCode } from '../verdict';

/** A site's own question, which it asks before it risks the browser's. */
function isPushPrompt({ page, node, text }: Overlay): boolean {
  const asks = hasControl(page, node, ALLOW)
    ? NOTIFICATION.test(text) || HEADLINES.test(text)
    : NOTIFICATION.test(text) && hasControl(page, node, YES);
  return asks && (hasControl(page, node, LATER) || hasControl(page, node, DECLINES));
}

function reasonFor(overlay: Overlay): ReasonCode | null {
  const { page, node, text } = overlay;
  if (page.fields[node] > 6) return null;
  const wantsEmail = asksForEmail(page, node);
  if (wantsEmail && (SUBSCRIBE.test(text) || page.hintsBelow[node] & Hint.Newsletter))
    return 'newsletterWords';
  if (
    NEWSLETTER.test(text) &&
    (wantsEmail || SUBSCRIBE.test(text) || hasControl(page, node, SIGN_UP))
  )
    return 'newsletterWords';
  if (page.fields[node] > 0) return null;
  // A tip that only says what can be done has nothing to press but "OK".
  const isTip = page.links[node] === 0 && !hasControl(page, node, NOT_JUST_OK);
  if (isTip) return null;
  if (APP.test(text) && !APPROVAL.test(text)) return 'appWords';
  return NOTIFICATIONS.test(text) || isPushPrompt(overlay) ? 'notificationWords' : null;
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
