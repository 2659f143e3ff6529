import { isBrief } from '../calm/overlay-shape';
import type { Detector, Overlay } from '../detector';
import { CHAT } from '../phrases/controls';
import { CALL } from '../phrases/messages';
import { isThirdParty } from '../signals/addresses';
import { labelsOf } from '../signals/controls';
import { Hint } from '../signals/names';
import { coverOf } from '../snapshot/layout';
import { findIn } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { ReasonCode } from '../verdict';

const MAX_BUBBLE_WORDS = 50;
/** With less to read, as in a call or a player, a video is what the page is for. */
const MIN_PAGE_WORDS = 100;

function reasonFor({ page, node, text, box, viewport, documentWords }: Overlay): ReasonCode | null {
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
  const saysChat = CHAT.test(text) || CHAT.test(labelsOf(page, node)) || text.includes('💬');
  const isLow = box.y + box.height > viewport.height * 0.5;
  const namedChat = page.hintsBelow[node] & Hint.Chat && !(below & (Trait.Editable | Trait.Field));
  if (isLow && (saysChat || namedChat)) return 'chatWords';
  const isScreen = box.width >= 200 && box.height >= 110 && box.width > box.height;
  const hasVideo = findIn(page, node, (part) => page.tag[part] === 'video') >= 0;
  if (isScreen && (hasVideo || below & Trait.Embed)) {
    const isThePoint =
      documentWords < MIN_PAGE_WORDS || CALL.test(text) || CALL.test(labelsOf(page, node));
    return isThePoint ? null : 'floatingVideo';
  }
  const frame = findIn(
    page,
    node,
    (part) => (page.traits[part] & Trait.Frame) !== 0 && isThirdParty(page, part),
  );
  const isBubble = isLow && box.width <= 120 && box.height <= 120;
  return frame >= 0 && isBubble ? 'chatWords' : null;
}

/** Chat bubbles and video that float in a corner. */
export default {
  rank: 20,
  // A floating video can be in the same element as content is at other times.
  policy: { remembered: false, locksPage: false, requestable: true },
  judgeOverlay(overlay) {
    const code = isBrief(overlay) ? reasonFor(overlay) : null;
    return code && { category: 'floating', code };
  },
} satisfies Detector;
