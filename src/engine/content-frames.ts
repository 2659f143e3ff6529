import { isPageSized } from '../common/page-sized';
import type { Overlays } from './calm/overlays';
import type { Context } from './context';
import { AD_HINTS, AD_TITLE } from './detectors/ads/evidence';
import type { ContentFrame } from './judgement';
import { isAdSource } from './signals/addresses';
import { isAction } from './signals/controls';
import { CHROME, Hint } from './signals/names';
import { climb, type Page } from './signals/page';
import { areaOf, visibleBox, type Box } from './snapshot/layout';
import { contains } from './snapshot/snapshot';
import { Trait } from './snapshot/traits';

const MAX_WORDS_AROUND = 200;
/** A frame that floats over more than a line or two is an overlay. */
const MAX_WORDS_UNDER = 40;
/** A changed part says nothing of the rest, so only the document's size can rule its frames out. */
const MAX_DOCUMENT_WORDS = 1000;
/** A menu that is not marked as one is links, but so is a front page. */
const LINK_WEIGHT = 1 / 3;
/** This much on both sides of a frame makes it an embed in an article. */
const PASSAGE_WORDS = 20;
const APP_BUTTONS = 5;
/** Around a frame that the page fills itself, as a mail client does. */
const APP_BUTTONS_IF_FILLED = 2;
const EDITOR_SHARE = 0.2;
const WINDOW_SHARE = 0.7;
const APP_ROLE = /^(?:application|toolbar|grid|treegrid|tree|listbox|code)$/;
const PANE_NAME = /preview|editor|compose|message|e-?mail|playground|sandbox/i;
const SENSITIVE_NAME = /captcha|turnstile|payment|checkout|\b(?:3ds|log-?in|sign-?in|oauth2?)\b/i;
const NOISE_HINTS = AD_HINTS | Hint.Consent | Hint.Newsletter | Hint.Chat | Hint.Captcha;

/** What the page has of its own, leaving out its noise, its dialogs and the site's header, menus and footer. */
interface Surroundings {
  wordsBefore: number;
  wordsAfter: number;
  linkWords: number;
  buttons: number;
  isApp: boolean;
}

function surroundingsOf(
  { page, layout }: Context,
  frame: number,
  box: Box,
  layers: number[],
): Surroundings {
  const around = { wordsBefore: 0, wordsAfter: 0, linkWords: 0, buttons: 0, isApp: false };
  const isOwn = new Uint8Array(page.size);
  for (let node = 0; node < page.size; node++) {
    const traits = page.traits[node];
    const isApart = page.hints[node] & CHROME || traits & (Trait.Frame | Trait.Dialog);
    if (node === frame || ((isApart || layers.includes(node)) && !contains(page, node, frame))) {
      node = page.end[node] - 1;
      continue;
    }
    isOwn[node] = 1;
    if (APP_ROLE.test(page.role[node])) around.isApp ||= visibleBox(layout, node) !== null;
    if (traits & Trait.Editable) {
      // A code editor takes its input through a tiny field, and a comment box is small beside a page.
      const field = layout.box(node);
      around.isApp ||=
        field !== null && (field.width < 8 || areaOf(field) > EDITOR_SHARE * areaOf(box));
    }
    const isButton = traits & Trait.Button || (page.address[node] !== '' && isAction(page, node));
    if (isButton && visibleBox(layout, node)) around.buttons++;
  }
  page.runParent.forEach((node, run) => {
    if (!isOwn[node]) return;
    const side = run < page.runFrom[frame] ? 'wordsBefore' : 'wordsAfter';
    around[page.traitsAbove[node] & Trait.Link ? 'linkWords' : side] += page.text.words[run];
  });
  return around;
}

/** Whether its own markup, or that of the wrappers that hold nothing else, says that it is something else. */
function isNamedOtherwise(page: Page, frame: number): boolean {
  const wrapper = climb(
    page,
    frame,
    (ancestor) => page.words[ancestor] === page.words[frame] && page.media[ancestor] === 1,
  );
  const label = page.label[frame];
  return (
    (page.hintsBelow[wrapper] & NOISE_HINTS) !== 0 ||
    (page.traitsAbove[frame] & (Trait.Dialog | Trait.Figure | Trait.Editable)) !== 0 ||
    isAdSource(page, frame) ||
    AD_TITLE.test(label) ||
    SENSITIVE_NAME.test(page.address[frame].split('?', 1)[0] + label) ||
    PANE_NAME.test(page.names[frame] + label)
  );
}

function isLargeFrame({ page, layout }: Context, node: number): boolean {
  const box = visibleBox(layout, node);
  if (!box || !isPageSized(box, layout.viewport) || isNamedOtherwise(page, node)) return false;
  const isScreen = page.traits[node] & Trait.Embed && box.width > box.height;
  return !isScreen || areaOf(box) >= WINDOW_SHARE * areaOf(layout.viewport);
}

/** `null` if the page is an app, or has content of its own. */
function wordsAround(context: Context, frame: number, found: Overlays): number | null {
  const { page, layout } = context;
  const box = layout.box(frame);
  if (!box) return null;
  const staying = [...found.dialogs, ...found.panes];
  const layers = [...staying, ...found.verdicts.map(({ node }) => node)];
  const around = surroundingsOf(context, frame, box, layers);
  const { wordsBefore, wordsAfter, linkWords } = around;
  const isFilled = /^(?:$|about:|blob:|data:|javascript:)/.test(page.address[frame]);
  if (around.isApp || around.buttons >= (isFilled ? APP_BUTTONS_IF_FILLED : APP_BUTTONS))
    return null;
  if (Math.min(wordsBefore, wordsAfter) >= PASSAGE_WORDS) return null;
  const floats = staying.some((layer) => contains(page, layer, frame));
  if (floats && wordsBefore + wordsAfter + linkWords > MAX_WORDS_UNDER) return null;
  const words = wordsBefore + wordsAfter + LINK_WEIGHT * linkWords;
  return words <= MAX_WORDS_AROUND ? Math.round(words) : null;
}

/** The frames that may hold the page's content, as far as that shows from outside them. */
export function findContentFrames(context: Context, found: Overlays): ContentFrame[] {
  const { page, documentWords } = context;
  const isPart = page.depth[0] > 0;
  if (isPart && documentWords > MAX_DOCUMENT_WORDS) return [];
  const frames: ContentFrame[] = [];
  for (let node = -1; (node = page.tag.indexOf('iframe', node + 1)) >= 0;) {
    if (page.traits[node] & Trait.Concealed || !isLargeFrame(context, node)) continue;
    if (found.verdicts.some((verdict) => contains(page, verdict.node, node))) continue;
    const words = wordsAround(context, node, found);
    if (words !== null) frames.push({ node, wordsAround: words });
  }
  return frames;
}
