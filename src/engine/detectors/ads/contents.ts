import type { Context } from '../../context';
import { Disclosure } from '../../phrases/disclosures';
import {
  hostOf,
  isAdSource,
  isClickThrough,
  isHomeLink,
  isKnownDestination,
  isThirdParty,
} from '../../signals/addresses';
import { isCloseButton } from '../../signals/close-button';
import { MEDIA } from '../../signals/page';
import { Trait } from '../../snapshot/traits';
import type { Reason, Verdict } from '../../verdict';
import { kindOf, type Label } from './labels';
import { adNameOf, isAdTitle } from './markup';
import { adShapeOf, type AdShape } from './sizes';

/** What a candidate holds, leaving out the ads already found inside it. */
export interface Contents {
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
  /** The surest label that can be seen, and its element. */
  label: (Label & { node: number }) | null;
  hasUnseenLabel: boolean;
  /** The hints of the names that speak for the whole block. */
  names: number;
  /** An attribute or a title that only an ad script would set. */
  isMarkedUp: boolean;
  shape: AdShape | null;
  fromAdServer: boolean;
  foreignFrame: boolean;
  clickThrough: boolean;
  /** It links to the site's front page, as a logo does. */
  linksHome: boolean;
  /** It links to a profile, an app's listing or a picture. */
  linksToKnown: boolean;
  /** A player, a map, a figure or a form's card field: things that pages embed on purpose. */
  embed: boolean;
  /** Its picture has a text alternative of several words. */
  isDescribed: boolean;
  reasons: Reason[];
}

const MIN_PICTURE_SIDE = 40;
/** Of an empty block, only so many elements are measured. */
const MAX_MEASURED = 8;

function note(contents: Contents, reason: Reason): void {
  if (!contents.reasons.some(({ code }) => code === reason.code)) contents.reasons.push(reason);
}

function readShape({ layout }: Context, node: number, contents: Contents): void {
  const box = layout.box(node);
  const shape = adShapeOf(box);
  if (!box || !shape || contents.shape) return;
  contents.shape = shape;
  note(contents, { code: 'adSize', detail: `${Math.round(box.width)}×${Math.round(box.height)}` });
}

function readMedia(context: Context, node: number, contents: Contents): void {
  const { page, layout } = context;
  const box = layout.box(node);
  const isFrame = (page.traits[node] & Trait.Frame) !== 0;
  // An icon or a tracking pixel says nothing; a picture with no size yet may be on its way.
  if (!box || (box.width > 0 && Math.max(box.width, box.height) < MIN_PICTURE_SIDE)) return;
  if (isFrame) contents.frames++;
  else contents.pictures++;
  readShape(context, node, contents);
  const host = hostOf(page.address[node]);
  if (isAdSource(page, node) && (isFrame || isThirdParty(page, node) || contents.shape)) {
    contents.fromAdServer = true;
    note(contents, { code: 'adSource', detail: host || hostOf(page.meta.url) });
  } else if (isFrame && isThirdParty(page, node)) {
    contents.foreignFrame = true;
    note(contents, { code: 'thirdPartyFrame', detail: host });
  }
  const label = isAdTitle(page.label[node]) ? '' : page.label[node];
  contents.isDescribed ||= label.split(' ').length > 3;
  contents.embed ||=
    (isFrame && label !== '') ||
    (page.traitsAbove[node] & (Trait.Embed | Trait.Figure | Trait.Form)) !== 0;
}

function readMarkup({ page }: Context, node: number, contents: Contents): void {
  const { hints, word } = adNameOf(page, node);
  if (hints) {
    contents.names |= hints;
    note(contents, { code: 'adName', detail: word });
  }
  if (page.traits[node] & Trait.AdAttribute) {
    contents.isMarkedUp = true;
    note(contents, { code: 'adMarkup', detail: page.purpose[node] });
  }
  if (page.traits[node] & Trait.Container && isAdTitle(page.label[node])) {
    contents.isMarkedUp = true;
    note(contents, { code: 'adLabel', detail: page.label[node].slice(0, 40) });
  }
}

function readLink({ page }: Context, link: number, contents: Contents): void {
  if (page.address[link] === '' || /^(?:#|javascript:)/.test(page.address[link])) return;
  const tracked = isClickThrough(page, link);
  if (tracked) {
    contents.clickThrough = true;
    note(contents, { code: 'clickThrough' });
  }
  if (tracked || isThirdParty(page, link)) contents.outboundLinks++;
  else contents.siteLinks++;
  contents.linksHome ||= isHomeLink(page, link);
  contents.linksToKnown ||= isKnownDestination(page.address[link]);
}

function readLabel(node: number, label: Label, contents: Contents): void {
  contents.words -= label.words;
  if (!label.isSeen) contents.hasUnseenLabel = true;
  else if (label.kind > (contents.label?.kind ?? Disclosure.None))
    contents.label = { ...label, node };
}

/** What only the stylesheet draws: a label, a link's picture, or the size of an empty box. */
function readStyle(context: Context, node: number, contents: Contents): void {
  const { page, layout } = context;
  const { text, hasPicture } = layout.decoration(node);
  const kind = kindOf(text);
  if (kind !== Disclosure.None) readLabel(node, { kind, text, words: 0, isSeen: true }, contents);
  if (page.words[node] > 0 || page.media[node] > 0) return;
  readShape(context, node, contents);
  const box = layout.box(node);
  const isLarge = box !== null && Math.min(box.width, box.height) >= MIN_PICTURE_SIDE;
  if (isLarge && page.traitsAbove[node] & Trait.Link && (hasPicture || page.links[node] > 0))
    contents.pictures++;
}

export function readContents(
  context: Context,
  root: number,
  labels: Map<number, Label>,
  found: Map<number, Verdict>,
): Contents {
  const { page } = context;
  const contents: Contents = {
    words: page.words[root],
    pictures: 0,
    frames: 0,
    innerAds: 0,
    buttons: 0,
    outboundLinks: 0,
    siteLinks: 0,
    label: null,
    hasUnseenLabel: false,
    names: 0,
    isMarkedUp: false,
    shape: null,
    fromAdServer: false,
    foreignFrame: false,
    clickThrough: false,
    linksHome: false,
    linksToKnown: false,
    embed: false,
    isDescribed: false,
    reasons: [],
  };
  const isEmpty = page.words[root] === 0 && page.media[root] === 0;
  for (let node = root; node < page.end[root]; node++) {
    const inner = found.get(node);
    const label = labels.get(node);
    if (inner || (!label && isCloseButton(page, node))) {
      for (const reason of inner?.reasons ?? []) note(contents, reason);
      contents.innerAds += Number(inner !== undefined);
      contents.words -= page.words[node];
      node = page.end[node] - 1;
      continue;
    }
    // A name speaks for the block only if its element holds all that the block shows.
    if (page.words[node] >= page.words[root] - 3 && page.media[node] === page.media[root])
      readMarkup(context, node, contents);
    if (node === root || (isEmpty && node - root < MAX_MEASURED))
      readStyle(context, node, contents);
    if (label) readLabel(node, label, contents);
    else if (page.traits[node] & Trait.Button) contents.buttons++;
    else if (page.traits[node] & MEDIA) readMedia(context, node, contents);
    const shows = page.words[node] > (label?.words ?? 0) || page.media[node] > 0 || isEmpty;
    if (page.traits[node] & Trait.Link && shows) readLink(context, node, contents);
  }
  readShape(context, root, contents);
  if (contents.label) note(contents, { code: 'adLabel', detail: contents.label.text });
  return contents;
}
