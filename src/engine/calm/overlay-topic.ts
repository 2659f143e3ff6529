import { Hint } from '../signals/names';
import type { Page } from '../signals/page';
import { coverOf, type Box, type Size } from '../snapshot/layout';
import { findIn, textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Category, ReasonCode } from '../verdict';
import { isThirdParty } from './addresses';
import * as phrases from './phrases';

export interface Topic {
  category: Category;
  code: ReasonCode;
}

const CONSENT: Topic = { category: 'consent', code: 'consentWords' };
const OPENING_LENGTH = 700;
const MAX_NAG_WORDS = 130;
const MAX_MENU_LINKS = 4;
const MAX_BUBBLE_WORDS = 50;
const CONSENT_FRAME = /consent|cookie|privacy|gdpr|\bcmp\b/;

/** Whether one of a block's links or buttons says something that matches. */
export function hasControl(page: Page, root: number, says: RegExp): boolean {
  const matches = (node: number): boolean =>
    (page.traits[node] & (Trait.Button | Trait.Link)) !== 0 &&
    page.words[node] <= 6 &&
    says.test((textOf(page, node, 60) || page.label[node]).toLowerCase());
  return findIn(page, root, matches) >= 0;
}

/** A button, or a link that leads nowhere: unlike "User Agreement" in a menu, it answers something. */
export function isAction(page: Page, node: number): boolean {
  return (
    (page.traits[node] & Trait.Button) !== 0 ||
    ((page.traits[node] & Trait.Link) !== 0 && /^(?:#?$|javascript:)/.test(page.address[node]))
  );
}

/** What the block's frames, icons and buttons are called, for a block that shows little text. */
function labelsOf(page: Page, root: number): string {
  const labels: string[] = [];
  for (let node = root; node < Math.min(page.end[root], root + 60); node++) {
    if (page.label[node]) labels.push(page.label[node]);
    if (page.traits[node] & Trait.Frame) labels.push(page.address[node].split('?', 1)[0]);
  }
  return labels.join(' ').toLowerCase();
}

function isSiteMenu(page: Page, node: number): boolean {
  const mostlyLinks =
    page.links[node] > MAX_MENU_LINKS && page.linkWords[node] > 0.5 * page.words[node];
  return (
    mostlyLinks || ((page.landmarksBelow[node] & Hint.Navigation) !== 0 && page.links[node] > 2)
  );
}

function asksConsent(page: Page, node: number, text: string): boolean {
  const named = (page.hintsBelow[node] & Hint.Consent) !== 0;
  if (page.words[node] < 4) {
    return (
      (page.traitsBelow[node] & Trait.Frame) !== 0 &&
      (named || CONSENT_FRAME.test(labelsOf(page, node)))
    );
  }
  const saysCookies = phrases.COOKIES.test(text);
  if (!saysCookies && !phrases.TRACKING.test(text) && !(named && /privacy|consent|data/.test(text)))
    return false;
  if (hasControl(page, node, phrases.BUY)) return false;
  const accepts = (control: number): boolean =>
    isAction(page, control) && hasControl(page, control, phrases.ACCEPT);
  if (findIn(page, node, accepts) >= 0) return true;
  if (isSiteMenu(page, node)) return (page.hints[node] & Hint.Consent) !== 0;
  // A shop's "chocolate cookies" and a sign-up form's small print are not about consent.
  return (
    named ||
    (saysCookies &&
      page.fields[node] === 0 &&
      (phrases.USES_COOKIES.test(text) || (page.links[node] <= 3 && phrases.ACCEPT.test(text))))
  );
}

function nagTopic(page: Page, node: number, text: string): ReasonCode | null {
  const asksForEmail =
    findIn(
      page,
      node,
      (field) => (page.traits[field] & Trait.Field) !== 0 && /mail/.test(page.purpose[field]),
    ) >= 0;
  if (page.fields[node] > 6) return null;
  if (asksForEmail && (phrases.SUBSCRIBE.test(text) || page.hintsBelow[node] & Hint.Newsletter))
    return 'newsletterWords';
  if (
    phrases.NEWSLETTER.test(text) &&
    (asksForEmail ||
      phrases.SUBSCRIBE.test(text) ||
      hasControl(page, node, /sign.?up|join|no,? thanks/))
  )
    return 'newsletterWords';
  if (page.fields[node] > 0) return null;
  if (phrases.APP.test(text) && !/authenticat|verif|approve|confirm/.test(text)) return 'appWords';
  return phrases.NOTIFICATIONS.test(text) ? 'notificationWords' : null;
}

function widgetTopic(
  page: Page,
  node: number,
  text: string,
  box: Box,
  viewport: Size,
): ReasonCode | null {
  const cover = coverOf(box, viewport);
  const middle = box.x + box.width / 2;
  const atSide = middle < viewport.width * 0.3 || middle > viewport.width * 0.7;
  if (
    !atSide ||
    cover > 0.3 ||
    box.height > viewport.height * 0.85 ||
    page.words[node] > MAX_BUBBLE_WORDS
  )
    return null;
  const below = page.traitsBelow[node];
  const saysChat =
    phrases.CHAT.test(text) || phrases.CHAT.test(labelsOf(page, node)) || text.includes('💬');
  const isLow = box.y + box.height > viewport.height * 0.5;
  const namedChat = page.hintsBelow[node] & Hint.Chat && !(below & (Trait.Editable | Trait.Field));
  if (isLow && (saysChat || namedChat)) return 'chatWords';
  const isScreen = box.width >= 200 && box.height >= 110 && box.width > box.height;
  if (
    isScreen &&
    (findIn(page, node, (part) => page.tag[part] === 'video') >= 0 || below & Trait.Embed)
  )
    return 'floatingVideo';
  const frame = findIn(
    page,
    node,
    (part) => (page.traits[part] & Trait.Frame) !== 0 && isThirdParty(page, part),
  );
  const isBubble = isLow && box.width <= 120 && box.height <= 120;
  return frame >= 0 && isBubble ? 'chatWords' : null;
}

/** Why a floating block is noise; `gate` for one that must stand; `null` if there is no telling. */
export function topicOf(page: Page, node: number, box: Box, viewport: Size): Topic | 'gate' | null {
  const text = textOf(page, node, OPENING_LENGTH).toLowerCase();
  if (phrases.GATE.test(text)) return 'gate';
  if (asksConsent(page, node, text)) return CONSENT;
  if (
    page.words[node] > MAX_NAG_WORDS ||
    isSiteMenu(page, node) ||
    hasControl(page, node, phrases.BUY)
  )
    return null;
  const widget = widgetTopic(page, node, text, box, viewport);
  if (widget) return { category: 'floating', code: widget };
  const isSiteHeader =
    box.y <= 0 && box.height < 200 && (page.links[node] > 2 || page.hints[node] & Hint.Header);
  if (isSiteHeader || page.traitsBelow[node] & Trait.Editable) return null;
  const isPane = box.height > 0.85 * viewport.height && box.width < 0.9 * viewport.width;
  if (phrases.ACCOUNT_NEWS.test(text)) return null;
  const nag = nagTopic(page, node, text);
  if (nag) return { category: 'nag', code: nag };
  return !isPane && page.fields[node] === 0 && phrases.PROMO.test(text)
    ? { category: 'floating', code: 'promoWords' }
    : null;
}
