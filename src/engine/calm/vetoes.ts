// What no model may take for noise, however sure it is.
import { normalise } from '../buttons/normalise';
import { REFUSE } from '../phrases/buttons';
import { BARRIER, DECLINES } from '../phrases/consent';
import { CARRY_ON, EMBED_PROMPT, LATER, WALL } from '../phrases/overlays';
import { isCloseButton } from '../signals/close-button';
import { decliningCosts, isCookieTrouble } from '../signals/consent-text';
import { hasControl, isAction, isSiteMenu } from '../signals/controls';
import { AD_HINTS, CHROME } from '../signals/names';
import { neighboursOf } from '../signals/siblings';
import { findIn, textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import { isAdCategory, type Reason, type Verdict } from '../verdict';
import { coversCentre } from './features/cues';
import type { Look } from './features/measured';
import { hasLabel, type Reading } from './features/reading';
import { chanceOf, textsOf } from './features/words';
import type { Overlay } from './layers';
import { POLICY } from './policy';
import { isEvidenceOfAd } from './reasons';
import { STAYING_ROLES, type NoiseRole } from './roles';

const MAX_NAG_WORDS = 250;
const MAX_NAG_FIELDS = 6;
const MAX_AD_SCREEN_WORDS = 30;
/** With less, an overlay stands in for content that has not been sent. */
const MIN_PAGE_WORDS = 60;
const MAX_BUTTON_HEIGHT = 100;
const [MAX_LABEL_WORDS, MAX_LABEL_HEIGHT, MAX_CARD_WORDS] = [6, 45, 80];
const [MAX_CARD_LINKS, MAX_SLOT_WORDS] = [3, 30];
const MAX_CONTROL_WORDS = 7;
const MAX_SHARE_WORDS = 70;
const MAX_CAPTION_LENGTH = 30;
const KNOWN_BY_SHAPE: NoiseRole[] = ['chat', 'video', 'signin', 'consent'];
const CONTROL = Trait.Link | Trait.Button;

function says({ page }: Reading, node: number, words: RegExp): boolean {
  return words.test(textOf(page, node, 600).toLowerCase());
}

/** A paywall, login or age gate, unless it offers to carry on without. */
export function isWall(reading: Reading, node: number): boolean {
  return says(reading, node, WALL) && !hasControl(reading.page, node, CARRY_ON);
}

function hasWayOut({ page }: Reading, node: number): boolean {
  return (
    findIn(page, node, (part) => isCloseButton(page, part)) >= 0 ||
    hasControl(page, node, LATER) ||
    hasControl(page, node, CARRY_ON)
  );
}

/** "Decline" or a bare "No" answers somebody, where "No thanks" ends a pitch. */
function awaitsAnswer({ page }: Reading, node: number): boolean {
  const declines = (part: number): boolean => {
    if (!(page.traits[part] & CONTROL) || page.words[part] > 2) return false;
    const label = textOf(page, part, 40).toLowerCase();
    return !LATER.test(label) && (DECLINES.test(label) || REFUSE.test(normalise(label)));
  };
  return findIn(page, node, declines) >= 0;
}

/** A game's or a gallery's dialog loses only its ad. */
function holdsMoreThanAd(reading: Reading, node: number): boolean {
  const { page, parts } = reading;
  const isOwn = (part: number): boolean =>
    (page.traits[part] & CONTROL) !== 0 &&
    page.words[part] > 0 &&
    page.media[part] === 0 &&
    // A link within the countdown's sentence leads past the ad.
    !(
      isAction(page, part) &&
      page.traits[part] & Trait.Link &&
      page.traitsAbove[part] & Trait.Paragraph
    ) &&
    !hasLabel(reading, part) &&
    !hasWayOut(reading, part);
  return (
    page.words[node] > MAX_AD_SCREEN_WORDS ||
    parts.count(node, 'headings') + page.fields[node] > 0 ||
    (parts.count(node, 'frames') > 0 &&
      parts.count(node, 'pictures') > parts.count(node, 'closeButtons')) ||
    findIn(page, node, isOwn) >= 0
  );
}

/** A short post is easily outweighed by the share buttons under it, so its words are read by themselves. */
function holdsOwnText({ page, words }: Reading, node: number): boolean {
  if (page.words[node] > MAX_SHARE_WORDS) return true;
  const sentences = textsOf(page, node).filter(
    ([text, isControl]) => !isControl && text.trim().length > MAX_CAPTION_LENGTH,
  );
  return sentences.length > 0 && chanceOf(words.read(sentences, 'block'), STAYING_ROLES) > 0.5;
}

/** An ad must show a sign that a user could check. A floating frame is no nag until its text has been read. */
export function lacksEvidence(
  { page, parts }: Reading,
  node: number,
  { position, media, isShown }: Look,
  role: NoiseRole,
  reasons: Reason[],
): boolean {
  const [frames, floats] = [parts.count(node, 'frames'), position === 'fixed'];
  if (!isShown && !isAdCategory(POLICY[role].category)) return true;
  // A tall frame of a network is a post that the text quotes.
  if (role === 'share') return frames > 0 && media.some(({ height }) => height > MAX_BUTTON_HEIGHT);
  if (!isAdCategory(POLICY[role].category))
    return floats && frames > 0 && page.words[node] < 2 && !KNOWN_BY_SHAPE.includes(role);
  const codes = reasons.filter(isEvidenceOfAd).map(({ code }) => code);
  const leadsOut = parts.count(node, 'outboundLinks') > 0;
  // A site's own picture may be called a banner, and have a banner's size.
  const isOwnPicture =
    page.media[node] > frames && !leadsOut && !(page.hintsBelow[node] & AD_HINTS);
  if (isOwnPicture) return codes.every((code) => code === 'adName' || code === 'adSize');
  return codes.length === 0 && !(floats && leadsOut && page.media[node] > 0);
}

export function vetoesOverlay(reading: Reading, { node, box }: Overlay, role: NoiseRole): boolean {
  const { page, layout, documentWords, parts } = reading;
  const { category, mayBeWall } = POLICY[role];
  const isModal = coversCentre(box, layout.viewport);
  if (category === 'share') return false;
  if (isAdCategory(category))
    return isModal && (holdsMoreThanAd(reading, node) || isWall(reading, node));
  const text = textOf(page, node, 600).toLowerCase();
  if (isCookieTrouble(text)) return true;
  const isMenu = isSiteMenu(page, node);
  if (role === 'consent')
    return (
      (isMenu && !(page.traitsBelow[node] & Trait.Dialog)) ||
      BARRIER.test(text) ||
      decliningCosts(text)
    );
  const isAlone = documentWords - page.words[node] < MIN_PAGE_WORDS;
  return (
    isMenu ||
    isWall(reading, node) ||
    page.words[node] > MAX_NAG_WORDS ||
    page.fields[node] > MAX_NAG_FIELDS ||
    (role !== 'survey' && (page.traitsBelow[node] & Trait.Editable) !== 0) ||
    // A request to push copies the browser's own two answers.
    (role !== 'push' && parts.count(node, 'emailFields') === 0 && awaitsAnswer(reading, node)) ||
    (role === 'video' && isAlone) ||
    (mayBeWall === true && (isAlone || (isModal && !hasWayOut(reading, node))))
  );
}

export function vetoesBlock(reading: Reading, node: number, role: NoiseRole): boolean {
  const { page, parts, subject, mayBeApp } = reading;
  const isInBody = !(page.landmarksAbove[node] & CHROME);
  // On a page about signing up, sponsors or getting in touch, that is the content.
  if (subject > 0.5 && isInBody && !(role === 'ad' && page.traitsBelow[node] & Trait.Frame))
    return true;
  if (role === 'ad' && parts.count(node, 'homeLinks') > 0) return true;
  const isOneButton =
    parts.count(node, 'buttons') === 1 && page.fields[node] + page.links[node] === 0;
  // With no pitch beside it, a button is one of the page's controls.
  const isControl = isOneButton && page.words[node] <= MAX_CONTROL_WORDS;
  if (role === 'share') return (isControl && page.words[node] > 2) || holdsOwnText(reading, node);
  if (role === 'consent' && says(reading, node, EMBED_PROMPT)) return true;
  const isFormOfApp = mayBeApp && isInBody && page.fields[node] > 0;
  if (!isAdCategory(POLICY[role].category))
    return isControl || isFormOfApp || isWall(reading, node);
  // Many links within the site make a menu or a list, of which only one entry is paid for.
  if (parts.count(node, 'siteLinks') > MAX_CARD_LINKS) return true;
  const isText =
    parts.count(node, 'paragraphs') > 0 || page.words[node] - page.linkWords[node] > MAX_SLOT_WORDS;
  // A paid card may hold a paragraph, but then leads somewhere.
  const leadsOn =
    role === 'ad'
      ? parts.count(node, 'paidLinks') + parts.count(node, 'outboundLinks') > 0 &&
        parts.count(node, 'paragraphs') === 0
      : page.traitsBelow[node] & CONTROL;
  return isText && !leadsOn;
}

/** An ad that stays must keep the label that says what it is. */
export function isLoneLabel(
  reading: Reading,
  { node, category }: Verdict,
  hidden: Verdict[],
): boolean {
  const { page, layout } = reading;
  const isLabel =
    isAdCategory(category) &&
    page.media[node] === 0 &&
    page.words[node] <= MAX_LABEL_WORDS &&
    hasLabel(reading, node);
  if (!isLabel || node === 0 || (layout.box(node)?.height ?? 0) > MAX_LABEL_HEIGHT) return false;
  const isInCard = page.words[page.parent[node]] <= MAX_CARD_WORDS;
  return neighboursOf(page, node, 1).some(
    (other) =>
      (isInCard
        ? page.words[other] + page.media[other] > 0
        : other > node && page.media[other] > 0) && !hidden.some((own) => own.node === other),
  );
}
