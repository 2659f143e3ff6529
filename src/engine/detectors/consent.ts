import { Subject } from '../calm/subject';
import type { Context } from '../context';
import type { Detector, Overlay } from '../detector';
import {
  AGREES,
  ASKS_LEAVE,
  BAKING,
  BARRIER,
  DECLINES,
  OTHER_MATTER,
  PERSONAL_DATA,
  PRIVACY,
  PURPOSES,
  USAGE,
  WE,
} from '../phrases/consent';
import { COOKIES, SETTINGS } from '../phrases/controls';
import { OUTCOME, SAFETY, TOUR_STEP } from '../phrases/messages';
import { ACCEPT, ACCEPT_ALL, BUY, EMBED_PROMPT, TRACKING, USES_COOKIES } from '../phrases/overlays';
import { decliningCosts, isConsentText, isCookieTrouble } from '../signals/consent-text';
import { hasControl, isAction, isSiteMenu, labelsOf } from '../signals/controls';
import { Hint } from '../signals/names';
import { climb, type Page } from '../signals/page';
import { visibleBox } from '../snapshot/layout';
import { findIn, textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';

const CONSENT_FRAME = /consent|cookie|privacy|gdpr|\bcmp\b/;
const MAX_BAR_WORDS = 150;
const EDGE_RUNS = 4;
const ENOUGH_SIGNS = 3;
const CONSENT_SIGNS = [USES_COOKIES, TRACKING, PRIVACY, PERSONAL_DATA, USAGE, ASKS_LEAVE, WE];

function asksForText(page: Page, node: number): boolean {
  const takesText = (field: number): boolean =>
    (page.traits[field] & Trait.Field) !== 0 &&
    !/type=(?:checkbox|radio)/.test(page.purpose[field]);
  return findIn(page, node, takesText) >= 0;
}

/** Buttons to accept and to refuse, and some word of data or its purposes, in a dialog about nothing else. */
function offersChoice({ page, node, text }: Overlay, named: boolean): boolean {
  if (!hasControl(page, node, ACCEPT_ALL) && !hasControl(page, node, DECLINES)) return false;
  const topics = [PERSONAL_DATA, ...PURPOSES].filter((topic) => topic.test(text)).length;
  const signs = [
    named || COOKIES.test(labelsOf(page, node)),
    hasControl(page, node, ACCEPT_ALL),
    hasControl(page, node, SETTINGS) || page.fields[node] > 1,
    PRIVACY.test(text),
  ].filter(Boolean).length;
  return (
    topics > 0 &&
    topics + signs >= ENOUGH_SIGNS &&
    hasControl(page, node, AGREES) &&
    !OTHER_MATTER.test(text) &&
    !BARRIER.test(text)
  );
}

/** Whether its "Decline" is for more than consent: for terms, an account, or an invitation that has "cookie" in it. */
function declinesMore(page: Page, node: number, text: string, isStated: boolean): boolean {
  if (decliningCosts(text)) return true;
  const isManager = [ACCEPT_ALL, SETTINGS, COOKIES].some((says) => hasControl(page, node, says));
  if (isStated || isManager || !hasControl(page, node, DECLINES)) return false;
  if (BARRIER.test(text)) return true;
  const lead = text.slice(0, Math.max(0, text.search(COOKIES)));
  const hasSign = AGREES.test(lead) || CONSENT_SIGNS.some((sign) => sign.test(text));
  return !(page.hintsBelow[node] & Hint.Consent) && (OTHER_MATTER.test(lead) || !hasSign);
}

function asksConsent(overlay: Overlay): boolean {
  const { page, node, text } = overlay;
  const named = (page.hintsBelow[node] & Hint.Consent) !== 0;
  if (page.words[node] < 4) {
    return (
      (page.traitsBelow[node] & Trait.Frame) !== 0 &&
      (named || CONSENT_FRAME.test(labelsOf(page, node)))
    );
  }
  const saysCookies = COOKIES.test(text);
  const isStated = isConsentText(text) || offersChoice(overlay, named);
  const isHinted =
    saysCookies || TRACKING.test(text) || (named && /privacy|consent|data/.test(text));
  if (!(isStated || isHinted) || isCookieTrouble(text) || hasControl(page, node, BUY)) return false;
  if (declinesMore(page, node, text, isStated)) return false;
  if (!isStated && [OUTCOME, SAFETY, BAKING].some((other) => other.test(text))) return false;
  const accepts = (control: number): boolean =>
    isAction(page, control) && hasControl(page, control, ACCEPT);
  if (findIn(page, node, accepts) >= 0) return true;
  if (isSiteMenu(page, node)) return (page.hints[node] & Hint.Consent) !== 0;
  if (!named && hasControl(page, node, TOUR_STEP)) return false;
  if (isStated && !asksForText(page, node)) return true;
  // A shop's "chocolate cookies" and a sign-up form's small print are not about consent.
  return (
    named ||
    (saysCookies &&
      page.fields[node] === 0 &&
      (USES_COOKIES.test(text) || (page.links[node] <= 3 && ACCEPT.test(text))))
  );
}

function openingOf(page: Page, node: number): string {
  return textOf(page, node, 600).toLowerCase();
}

function isNotice(page: Page, node: number): boolean {
  const text = openingOf(page, node);
  const isAboutConsent = (COOKIES.test(text) && USES_COOKIES.test(text)) || isConsentText(text);
  if (page.words[node] < 5 || !isAboutConsent) return false;
  return (
    !isCookieTrouble(text) &&
    !declinesMore(page, node, text, isConsentText(text)) &&
    !asksForText(page, node) &&
    !(page.traitsBelow[node] & Trait.Title) &&
    !(page.landmarksBelow[node] & Hint.Navigation)
  );
}

function isBar({ page, layout }: Context, node: number): boolean {
  const box = visibleBox(layout, node);
  if (!box) return false;
  if (layout.position(node) === 'sticky') return true;
  if (page.landmarksAbove[node] & Hint.Content || EMBED_PROMPT.test(openingOf(page, node)))
    return false;
  const atPageEdge =
    box.y + layout.scroll.y < 100 ||
    (page.tag[0] === 'html' && page.runTo[0] - page.runTo[node] <= EDGE_RUNS);
  // In a narrow window, the sections of a cookie policy are as wide as a bar.
  return (
    box.width > 0.8 * layout.viewport.width &&
    (atPageEdge ||
      ((page.hints[node] & Hint.Consent) !== 0 &&
        !new Subject(page).covers(node, COOKIES, PRIVACY)))
  );
}

function barAround(page: Page, button: number): number {
  const mentionsCookies = (node: number): boolean => {
    if (page.words[node] <= page.linkWords[node] + 6) return false;
    const text = openingOf(page, node);
    return COOKIES.test(text) || isConsentText(text);
  };
  const notice = climb(
    page,
    button,
    (ancestor, child) => page.words[ancestor] <= MAX_BAR_WORDS && !mentionsCookies(child),
  );
  return climb(
    page,
    notice,
    (ancestor) =>
      page.words[ancestor] <= page.words[notice] + 6 && page.media[ancestor] === page.media[notice],
  );
}

/** Requests for consent to cookies or tracking: overlays, and bars in the flow above or below the page. */
export default {
  rank: 10,
  policy: { remembered: true, locksPage: true, requestable: true },
  judgeOverlay: (overlay) =>
    asksConsent(overlay) ? { category: 'consent', code: 'consentWords' } : null,
  nominate(page) {
    const bars = new Set<number>();
    for (let node = 0; node < page.size; node++) {
      if (isAction(page, node) && page.words[node] > 0 && hasControl(page, node, ACCEPT))
        bars.add(barAround(page, node));
    }
    return {
      candidates: [...bars].filter((node) => isNotice(page, node)).sort((a, b) => a - b),
      judge: (context, candidates) =>
        candidates
          .filter((node) => isBar(context, node))
          .map((node) => ({ node, category: 'consent', reasons: [{ code: 'consentWords' }] })),
    };
  },
} satisfies Detector;
