import { isPageSized } from '../../common/page-sized';
import type { Overlays } from '../calm/overlays';
import type { Context } from '../context';
import type { ContentFrame } from '../judgement';
import { areaOf, visibleBox, type Box } from '../snapshot/layout';
import { contains } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import { hasOtherPurpose } from './other-purpose';
import { coveredBy, isInApp, surroundingsOf } from './surroundings';

const MAX_WORDS_AROUND = 200;
/** A frame that floats over more than a line or two is an overlay. */
const MAX_WORDS_UNDER = 40;
/** A changed part says nothing of the rest, so only the document's size can rule its frames out. */
const MAX_DOCUMENT_WORDS = 1000;
/** A menu that is not marked as one is links, but so is a front page. */
const LINK_WEIGHT = 1 / 3;
/** This much on both sides of a frame makes it an embed in an article. */
const PASSAGE_WORDS = 20;
const WINDOW_SHARE = 0.7;

/** `null` if the frame has no room for a page, or has a player's shape. */
function pageBoxOf({ page, layout }: Context, frame: number): Box | null {
  const box = visibleBox(layout, frame);
  if (!box || !isPageSized(box, layout.viewport)) return null;
  const isScreen = page.traits[frame] & Trait.Embed && box.width > box.height;
  return isScreen && areaOf(box) < WINDOW_SHARE * areaOf(layout.viewport) ? null : box;
}

/** `null` if the page is an app, or has content of its own. */
function wordsAround(context: Context, frame: number, box: Box, found: Overlays): number | null {
  const { page, layout } = context;
  const staying = [...found.dialogs, ...found.panes];
  const noise = found.verdicts.map(({ node }) => node);
  const around = surroundingsOf(page, frame, [...staying, ...noise]);
  const { wordsBefore, wordsAfter, linkWords } = around;
  const words = wordsBefore + wordsAfter + LINK_WEIGHT * linkWords;
  // The words come first, so that a page with content of its own measures nothing more.
  if (words > MAX_WORDS_AROUND || Math.min(wordsBefore, wordsAfter) >= PASSAGE_WORDS) return null;
  // Once its text has been read, an overlay on a page with few words no longer counts as a dialog.
  const floats = layout.isFixed(frame) || staying.some((layer) => contains(page, layer, frame));
  const isOverlay =
    floats &&
    (wordsBefore + wordsAfter + linkWords > MAX_WORDS_UNDER ||
      coveredBy(context, around, box).length > 0);
  return isOverlay || isInApp(context, around, box) ? null : Math.round(words);
}

/** The frames that may hold the page's content, as far as that shows from outside them. */
export function findContentFrames(context: Context, found: Overlays): ContentFrame[] {
  const { page, documentWords } = context;
  const isPart = page.depth[0] > 0;
  if (isPart && documentWords > MAX_DOCUMENT_WORDS) return [];
  const frames: ContentFrame[] = [];
  for (let node = -1; (node = page.tag.indexOf('iframe', node + 1)) >= 0;) {
    if (page.traits[node] & Trait.Concealed || hasOtherPurpose(page, node)) continue;
    if (found.verdicts.some((verdict) => contains(page, verdict.node, node))) continue;
    const box = pageBoxOf(context, node);
    const words = box && wordsAround(context, node, box, found);
    if (words !== null) frames.push({ node, wordsAround: words });
  }
  return frames;
}
