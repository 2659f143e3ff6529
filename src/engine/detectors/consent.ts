import type { Context } from '../context';
import type { Detector, Overlay } from '../detector';
import { COOKIES } from '../phrases/controls';
import { ACCEPT, BUY, EMBED_PROMPT, TRACKING, USES_COOKIES } from '../phrases/overlays';
import { hasControl, isAction, isSiteMenu, labelsOf } from '../signals/controls';
import { Hint } from '../signals/names';
import { climb, type Page } from '../signals/page';
import { visibleBox } from '../snapshot/layout';
import { findIn, textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';

const CONSENT_FRAME = /consent|cookie|privacy|gdpr|\bcmp\b/;
const MAX_BAR_WORDS = 150;
const EDGE_RUNS = 4;

function asksConsent({ page, node, text }: Overlay): boolean {
  const named = (page.hintsBelow[node] & Hint.Consent) !== 0;
  if (page.words[node] < 4) {
    return (
      (page.traitsBelow[node] & Trait.Frame) !== 0 &&
      (named || CONSENT_FRAME.test(labelsOf(page, node)))
    );
  }
  const saysCookies = COOKIES.test(text);
  if (!saysCookies && !TRACKING.test(text) && !(named && /privacy|consent|data/.test(text)))
    return false;
  if (hasControl(page, node, BUY)) return false;
  const accepts = (control: number): boolean =>
    isAction(page, control) && hasControl(page, control, ACCEPT);
  if (findIn(page, node, accepts) >= 0) return true;
  if (isSiteMenu(page, node)) return (page.hints[node] & Hint.Consent) !== 0;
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
  if (page.words[node] < 5 || !COOKIES.test(text) || !USES_COOKIES.test(text)) return false;
  const asksForText =
    findIn(
      page,
      node,
      (field) =>
        (page.traits[field] & Trait.Field) !== 0 &&
        !/type=(?:checkbox|radio)/.test(page.purpose[field]),
    ) >= 0;
  return (
    !asksForText &&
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
  return (
    box.width > 0.8 * layout.viewport.width &&
    (atPageEdge || (page.hints[node] & Hint.Consent) !== 0)
  );
}

function barAround(page: Page, button: number): number {
  const mentionsCookies = (node: number): boolean =>
    page.words[node] > page.linkWords[node] + 6 && COOKIES.test(openingOf(page, node));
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
