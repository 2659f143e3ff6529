import { CLOSE, FOLLOW, PAGE_TOOL, SHARE, SIGN_IN } from '../../phrases/blocks';
import { isShareIntent, isSocialProfile, isThirdParty } from '../../signals/addresses';
import { Hint } from '../../signals/names';
import type { Page } from '../../signals/page';
import { textOf } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';

/** What pressing a control does, as far as a share bar is concerned. */
export type Role =
  /** Its address hands the page to a network. */
  | 'intent'
  /** It names a network, and leaves the rest to a script. */
  | 'network'
  | 'profile'
  /** It only says "Share". */
  | 'share'
  /** Print, mail, copy, a feed, or an icon with no name. */
  | 'tool'
  | 'other';

const CONTROL = Trait.Link | Trait.Button | Trait.Frame;
const NETWORK =
  /facebook|twitter|\btweet\b|linked.?in|pinterest|whatsapp|reddit|telegram|instagram|youtube|bluesky|tiktok|mastodon|tumblr|flipboard|\bxing\b|vkontakte|weibo|wechat|hatena|\bpin it\b|(?:^|\b(?:on|to|auf|sur|en|su) )x(?: icon)?$|微博|微信|вконтакте/;
const FRAMED_BUTTON = /\b(?:like|share|follow|tweet)\b.*\b(?:button|plugin|reblog)\b/;
const FEED = /rss|\/feeds?\b|atom\.xml/i;
const LEADS_AWAY = /^(?!#|javascript:|$)/;
const MAX_WORDS = 14;
const MAX_PLAIN_WORDS = 3;
const MAX_PARTS = 6;

function partsOf(page: Page, values: string[], node: number): string[] {
  return values.slice(node, Math.min(page.end[node], node + MAX_PARTS)).filter(Boolean);
}

/** Its text, and what it and its icon are called. */
export function sayingsOf(page: Page, node: number): string[] {
  return [textOf(page, node, 100), ...partsOf(page, page.label, node)]
    .filter(Boolean)
    .map((text) => text.toLowerCase());
}

/** With a query, or a step more, as the page's version for print has. */
function isThisPage({ meta }: Page, address: string): boolean {
  const path = meta.url.split(/[?#]/, 1)[0];
  return (
    path.split('/').filter(Boolean).length > 2 &&
    address.startsWith(path) &&
    !/[^/?]\/[^/]/.test(address.slice(path.length))
  );
}

function looksLikeIcon(page: Page, node: number): boolean {
  return (
    (page.traitsBelow[node] & Trait.Icon) !== 0 ||
    /icon/i.test(partsOf(page, page.names, node).join())
  );
}

export function roleOf(page: Page, node: number): Role {
  const [address, words] = [page.address[node], page.words[node]];
  if (words > MAX_WORDS) return 'other';
  if (isShareIntent(address)) return 'intent';
  const sayings = sayingsOf(page, node);
  const says = (phrase: RegExp): boolean => sayings.some((text) => phrase.test(text));
  if (page.traits[node] & Trait.Frame) return says(FRAMED_BUTTON) ? 'network' : 'other';
  // An entry of the page's table of contents.
  const isAnchor = words > 0 && /#.{3}/.test(address) && !isThirdParty(page, node);
  if (isAnchor && !says(PAGE_TOOL) && !(says(SHARE) && looksLikeIcon(page, node))) return 'other';
  // A headline can name a network too.
  const isBrief =
    sayings.every((text) => text.split(' ').length <= MAX_PLAIN_WORDS + 1) ||
    says(SHARE) ||
    says(FOLLOW);
  const leadsAway = LEADS_AWAY.test(address) && !isThisPage(page, address);
  const isProfile = isSocialProfile(address) && isThirdParty(page, node);
  const isNamed =
    words === 0 && NETWORK.test(partsOf(page, page.names, node).join(' ').toLowerCase());
  const namesNetwork =
    isNamed ||
    (says(SHARE) && says(/\bx\b/)) ||
    (says(NETWORK) && (isBrief || !leadsAway) && !sayings[0].endsWith('?'));
  if (isProfile || namesNetwork) {
    if (says(SIGN_IN) || /o?auth\b|log.?in|sign.?in/i.test(address)) return 'other';
    // A link that bears a person's name is a byline or a reference.
    const isIcon =
      page.traitsBelow[node] & (Trait.Icon | Trait.Picture) && words <= MAX_PLAIN_WORDS;
    if (isProfile) return words === 0 || isIcon || says(NETWORK) ? 'profile' : 'other';
    if (!leadsAway || says(SHARE)) return 'network';
    if (words === 0) return 'profile';
  }
  const opensWithTool = sayings.some((text) => PAGE_TOOL.test(text.split(' ', 1)[0]));
  if (says(SHARE) && !leadsAway && words <= MAX_PLAIN_WORDS + 1) return 'share';
  if (
    says(PAGE_TOOL) ||
    (opensWithTool && words <= MAX_PLAIN_WORDS && !leadsAway) ||
    says(CLOSE) ||
    (says(SHARE) && (!leadsAway || words <= 1))
  )
    return 'tool';
  if (words <= 1 && FEED.test(address + sayings.join())) return 'tool';
  // A network that is not known here.
  if (
    leadsAway &&
    words <= MAX_PLAIN_WORDS &&
    isThirdParty(page, node) &&
    looksLikeIcon(page, node)
  )
    return 'tool';
  if (words === 0 && says(FOLLOW) && leadsAway) return 'tool';
  // A number is a count of likes or comments, unless it is named for sharing.
  if (words > 0) return page.hints[node] & Hint.Share && !says(/\p{L}/u) ? 'tool' : 'other';
  return (leadsAway ? isThirdParty(page, node) : sayings.length === 0) ? 'tool' : 'other';
}

/** A control by its markup, or an element that only a script makes one. */
export function isControl(page: Page, node: number): boolean {
  if (page.traits[node] & CONTROL) return true;
  if (page.label[node] === '' || page.traitsBelow[node] & CONTROL) return false;
  const label = page.label[node].toLowerCase();
  return page.words[node] <= MAX_PLAIN_WORDS && NETWORK.test(label) && SHARE.test(label);
}
