import type { Context } from '../../context';
import { Disclosure } from '../../phrases/disclosures';
import { hostOf, isAdSource, isClickThrough, isThirdParty } from '../../signals/addresses';
import { isCloseButton } from '../../signals/close-button';
import { Hint, hintWord } from '../../signals/names';
import { MEDIA } from '../../signals/page';
import { Trait } from '../../snapshot/traits';
import type { Reason, Verdict } from '../../verdict';
import { adShapeOf } from './sizes';

export const AD_HINTS = Hint.MaybeAd | Hint.Ad | Hint.Sponsored;

export interface Label {
  kind: number;
  text: string;
  words: number;
  isHeading: boolean;
}

/** What a candidate holds, leaving out the ads already found inside it. */
export interface AdEvidence {
  /** Not counting disclosure labels. */
  words: number;
  pictures: number;
  frames: number;
  innerAds: number;
  /** Not counting those that close the ad. */
  buttons: number;
  /** Links with text or a picture that lead elsewhere, or stay on the site. */
  outboundLinks: number;
  siteLinks: number;
  label: Label | null;
  /** 2 for markup that can only mean an ad, 1 for an ambiguous name. */
  markup: number;
  shape: 'banner' | 'rectangle' | null;
  fromAdServer: boolean;
  foreignFrame: boolean;
  clickThrough: boolean;
  /** A player, a map, a figure or a form's card field: things that pages embed on purpose. */
  embed: boolean;
  reasons: Reason[];
}

const MIN_PICTURE_SIDE = 40;

function note(evidence: AdEvidence, reason: Reason): void {
  if (!evidence.reasons.some(({ code }) => code === reason.code)) evidence.reasons.push(reason);
}

function readShape(context: Context, node: number, evidence: AdEvidence): void {
  const box = context.layout.box(node);
  const shape = adShapeOf(box);
  if (!box || !shape || evidence.shape) return;
  evidence.shape = shape;
  note(evidence, { code: 'adSize', detail: `${Math.round(box.width)}×${Math.round(box.height)}` });
}

function readMedia(context: Context, node: number, evidence: AdEvidence): void {
  const { page, layout } = context;
  const box = layout.box(node);
  const isFrame = (page.traits[node] & Trait.Frame) !== 0;
  // An icon or a tracking pixel says nothing; a picture with no size yet may be on its way.
  if (!box || (box.width > 0 && Math.max(box.width, box.height) < MIN_PICTURE_SIDE)) return;
  if (isFrame) evidence.frames++;
  else evidence.pictures++;
  readShape(context, node, evidence);
  const host = hostOf(page.address[node]);
  if (isAdSource(page, node) && (isFrame || isThirdParty(page, node) || evidence.shape)) {
    evidence.fromAdServer = true;
    note(evidence, { code: 'adSource', detail: host || hostOf(page.meta.url) });
  } else if (isFrame && isThirdParty(page, node)) {
    evidence.foreignFrame = true;
    note(evidence, { code: 'thirdPartyFrame', detail: host });
  }
  const isDescribed = isFrame && page.label[node] !== '' && !AD_TITLE.test(page.label[node]);
  if (
    isDescribed ||
    page.traitsAbove[node] & (Trait.Embed | Trait.Figure | Trait.Player | Trait.Form)
  )
    evidence.embed = true;
}

/** The titles that ad scripts give their frames and slots. */
export const AD_TITLE =
  /^(?:ads?|advert(?:isement|ising)?|sponsored|anzeige|werbung|publicit[éy]|publicidade?|pubblicità|реклама|広告|广告)$|\bad (?:content|frame|slot)|^advertisement\b/i;

function readMarkup(context: Context, node: number, evidence: AdEvidence): void {
  const { page } = context;
  if (page.hints[node] & AD_HINTS) {
    const sure = page.hints[node] & (Hint.Ad | Hint.Sponsored);
    evidence.markup = Math.max(evidence.markup, sure ? 2 : 1);
    note(evidence, { code: 'adName', detail: hintWord(page.tokens[node], sure || AD_HINTS) });
  }
  if (page.traits[node] & Trait.AdAttribute) {
    evidence.markup = 2;
    note(evidence, { code: 'adMarkup', detail: page.purpose[node] });
  }
  if (page.traits[node] & Trait.Container && page.label[node] && AD_TITLE.test(page.label[node])) {
    evidence.markup = 2;
    note(evidence, { code: 'adLabel', detail: page.label[node].slice(0, 40) });
  }
}

function readLink(context: Context, link: number, evidence: AdEvidence): void {
  const { page } = context;
  if (page.address[link] === '' || /^(?:#|javascript:)/.test(page.address[link])) return;
  const tracked = isClickThrough(page, link);
  if (tracked) {
    evidence.clickThrough = true;
    note(evidence, { code: 'clickThrough' });
  }
  if (tracked || isThirdParty(page, link)) evidence.outboundLinks++;
  else evidence.siteLinks++;
}

export function gatherAdEvidence(
  context: Context,
  root: number,
  labels: Map<number, Label>,
  found: Map<number, Verdict>,
): AdEvidence {
  const { page } = context;
  const evidence: AdEvidence = {
    words: page.words[root],
    pictures: 0,
    frames: 0,
    innerAds: 0,
    buttons: 0,
    outboundLinks: 0,
    siteLinks: 0,
    label: null,
    markup: 0,
    shape: null,
    fromAdServer: false,
    foreignFrame: false,
    clickThrough: false,
    embed: false,
    reasons: [],
  };
  for (let node = root; node < page.end[root]; node++) {
    const inner = found.get(node);
    if (inner) {
      for (const reason of inner.reasons) note(evidence, reason);
      evidence.innerAds++;
      evidence.words -= page.words[node];
      node = page.end[node] - 1;
      continue;
    }
    // A name speaks for the block only if its element holds all that the block shows.
    if (page.words[node] >= page.words[root] - 3 && page.media[node] === page.media[root])
      readMarkup(context, node, evidence);
    const label = labels.get(node);
    if (label) {
      evidence.words -= label.words;
      if (label.kind > (evidence.label?.kind ?? Disclosure.None)) evidence.label = label;
    }
    if (isCloseButton(page, node) && !label) {
      evidence.words -= page.words[node];
      node = page.end[node] - 1;
      continue;
    }
    if (page.traits[node] & Trait.Button && !label) evidence.buttons++;
    if (page.traits[node] & MEDIA) readMedia(context, node, evidence);
    const shows = page.words[node] > (label?.words ?? 0) || page.media[node] > 0;
    if (page.traits[node] & Trait.Link && shows) readLink(context, node, evidence);
  }
  readShape(context, root, evidence);
  if (evidence.label) note(evidence, { code: 'adLabel', detail: evidence.label.text });
  return evidence;
}
