import { Hint, hintWord } from '../signals/names';
import { climb, isPageRoot, type Page } from '../signals/page';
import { downwards, type Work } from '../slices';
import { visibleBox } from '../snapshot/layout';
import { textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Reason, Verdict } from '../verdict';
import { isShareIntent, isSocialProfile } from './addresses';
import type { Scene } from '../context';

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

export function* findShareBars({ page, layout, guards }: Scene): Work<Verdict[]> {
  const verdicts: Verdict[] = [];
  yield* downwards(page.size, (node) => {
    const named = page.hints[node] & (Hint.Share | Hint.Social);
    const isIntent =
      page.traits[node] & (Trait.Link | Trait.Frame) && isShareIntent(page.address[node]);
    if (!named && !isIntent) return node + 1;
    const fits = (block: number): boolean =>
      page.words[block] === 0 || !(page.traits[block] & Trait.Paragraph) || page.links[block] > 1;
    const bar =
      named && !isIntent
        ? node
        : climb(
            page,
            node,
            (ancestor) => fits(ancestor) && countShareButtons(page, ancestor, false) > 0,
          );
    const buttons = countShareButtons(page, bar, named !== 0);
    const enough = page.hints[bar] & Hint.Share && bar === node && !isIntent ? 1 : 2;
    if (
      buttons < enough ||
      isPageRoot(page, bar) ||
      !guards.allowsHiding(bar) ||
      !visibleBox(layout, bar)
    )
      return node + 1;
    const reasons: Reason[] = [{ code: 'shareLinks', detail: String(buttons) }];
    const name = hintWord(page.tokens[bar], Hint.Share | Hint.Social);
    if (name) reasons.push({ code: 'named', detail: name });
    verdicts.push({ node: bar, category: 'share', reasons });
    return page.end[bar];
  });
  return verdicts;
}
