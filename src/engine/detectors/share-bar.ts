import type { Detector } from '../detector';
import { isShareIntent, isSocialProfile } from '../signals/addresses';
import { Hint, hintWord } from '../signals/names';
import { climb, isPageRoot, type Page } from '../signals/page';
import { visibleBox } from '../snapshot/layout';
import { textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Reason } from '../verdict';

const NETWORK =
  /facebook|twitter|tweet|linked.?in|pinterest|whatsapp|reddit|telegram|instagram|youtube|bluesky|tiktok/i;
const SHARE_ACTION =
  /share|sharing|e-?mail|print|copy|link|rss|more|teilen|partager|compart|condividi|delen|поделиться/i;
const SIGN_IN =
  /(?:log|sign).?(?:in|up|on)\b|continue with|connect with|o?auth\b|regist|anmelden|connexion|iniciar|войти/i;
const MAX_BAR_ELEMENTS = 200;
const MAX_LOOSE_WORDS = 6;
const MAX_BUTTON_WORDS = 8;

/** How many of a block's controls share or follow, or 0 if the block holds anything else. */
function countShareButtons(page: Page, root: number, countsProfiles: boolean): number {
  if (page.end[root] - root > MAX_BAR_ELEMENTS || page.fields[root] > 1) return 0;
  if (page.traitsBelow[root] & (Trait.Title | Trait.Code | Trait.Time | Trait.Figure)) return 0;
  let buttons = 0;
  let looseWords = page.words[root];
  for (let node = root; node < page.end[root]; node++) {
    const isControl = page.traits[node] & (Trait.Link | Trait.Button | Trait.Frame);
    if (!isControl) {
      if (page.traits[node] & (Trait.Picture | Trait.Player)) return 0;
      continue;
    }
    const address = page.address[node];
    const says = `${page.names[node]} ${page.label[node]} ${page.label[node + 1] ?? ''} ${textOf(page, node, 60)}`;
    if (
      page.words[node] > MAX_BUTTON_WORDS ||
      SIGN_IN.test(`${says} ${isShareIntent(address) ? '' : address}`)
    )
      return 0;
    const isProfile = isSocialProfile(address) && !isShareIntent(address);
    if (isProfile && !countsProfiles) return 0;
    if (isProfile || isShareIntent(address) || NETWORK.test(says)) buttons++;
    else if (
      !SHARE_ACTION.test(`${page.label[node]} ${textOf(page, node, 60)}`) &&
      (page.words[node] > 0 || page.label[node] !== '')
    )
      return 0;
    looseWords -= page.words[node];
    node = page.end[node] - 1;
  }
  return looseWords <= MAX_LOOSE_WORDS ? buttons : 0;
}

/** Each bar, with its number of buttons. */
function findBars(page: Page): Map<number, number> {
  const bars = new Map<number, number>();
  const fits = (block: number): boolean =>
    page.words[block] === 0 || !(page.traits[block] & Trait.Paragraph) || page.links[block] > 1;
  for (let node = 0; node < page.size; node++) {
    const named = page.hints[node] & (Hint.Share | Hint.Social);
    const isIntent =
      page.traits[node] & (Trait.Link | Trait.Frame) && isShareIntent(page.address[node]);
    if (!named && !isIntent) continue;
    const bar = isIntent
      ? climb(
          page,
          node,
          (ancestor) => fits(ancestor) && countShareButtons(page, ancestor, false) > 0,
        )
      : node;
    const buttons = bars.get(bar) ?? countShareButtons(page, bar, named !== 0);
    const enough = page.hints[bar] & Hint.Share && !isIntent ? 1 : 2;
    if (buttons >= enough && !isPageRoot(page, bar)) bars.set(bar, buttons);
  }
  return bars;
}

function reasonsFor(page: Page, bar: number, buttons: number | undefined): Reason[] {
  const name = hintWord(page.tokens[bar], Hint.Share | Hint.Social);
  const counted: Reason = { code: 'shareLinks', detail: String(buttons) };
  return name ? [counted, { code: 'named', detail: name }] : [counted];
}

/** Rows of buttons that share the page, or follow its site. */
export default {
  rank: 60,
  policy: { remembered: false, locksPage: false, requestable: true },
  nominate(page) {
    const bars = findBars(page);
    return {
      candidates: [...bars.keys()].sort((a, b) => a - b),
      judge: ({ layout }, candidates) =>
        candidates
          .filter((node) => visibleBox(layout, node))
          .map((node) => ({
            node,
            category: 'share',
            reasons: reasonsFor(page, node, bars.get(node)),
          })),
    };
  },
} satisfies Detector;
