import type { Subject } from '../../calm/subject';
import { ramp, type Evidence, type Signs } from '../../calm/weigh';
import type { Context } from '../../context';
import { Disclosure } from '../../phrases/disclosures';
import { Hint } from '../../signals/names';
import { interruptsProse, isProse } from '../../signals/siblings';
import type { Box } from '../../snapshot/layout';
import { findIn } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import type { Contents } from './contents';
import type { Label } from './labels';
import { awaitsContent, SLOT_WORDS } from './markup';
import { fitsRectangle, hasAdHeight, hasAdWidth } from './sizes';
import {
  countTwins,
  isData,
  isField,
  isInRail,
  isOwnSubject,
  isPreview,
  isSizer,
  isWallpaper,
  labelsOnlyPart,
  sharesNameWithText,
  unlabelledShare,
} from './surroundings';

export interface Candidate extends Context {
  node: number;
  box: Box;
  contents: Contents;
  subject: Subject;
  labels: Map<number, Label>;
  /** How many candidates are as tall as this one, under other parents too. */
  countAlike: (node: number) => number;
}

const MIN_SLOT_WIDTH = 60;
const SURE_NAMES = Hint.Ad | Hint.Sponsored;
const MIN_CARD_WORDS = 7;
const TEASER_WORDS = 35;
const WIDGET_LINKS = 3;
const MIN_SLOT_HEIGHT = 50;
/** "Ad" is a badge, where "Advertising" is more often a topic. */
const MAX_BADGE_LENGTH = 2;

function declared({ contents: { label, names, isMarkedUp } }: Candidate): Signs {
  return {
    slotLabel: label?.kind === Disclosure.Slot,
    paidLabel: label?.kind === Disclosure.Paid,
    possibleLabel: label?.kind === Disclosure.Possible,
    markedUp: isMarkedUp,
    named: names !== 0,
    surelyNamed: (names & SURE_NAMES) !== 0,
  };
}

function wanted({ page, node, contents, subject, labels }: Candidate): Signs {
  const isDeclared = contents.label !== null || contents.names !== 0;
  return {
    ownSubject: isOwnSubject(subject, node),
    preview: isDeclared && isPreview(page, node),
    namedLikeText: contents.names !== 0 && sharesNameWithText(page, node, labels),
    linksHome: contents.linksHome,
    // Hiding the line that says who paid for an article would disguise it.
    byline: contents.label?.kind === Disclosure.Paid && subject.opensWith(node),
  };
}

/** A box that shows nothing, or only a label. */
function ofSlot(candidate: Candidate): Evidence {
  const { page, layout, node, box, contents } = candidate;
  const { label, shape } = contents;
  const isRoomy = box.height >= MIN_SLOT_HEIGHT;
  const isSized = shape !== null || hasAdHeight(box) || hasAdWidth(box) || fitsRectangle(box);
  return {
    kind: 'slot',
    noise: {
      ...declared(candidate),
      unseenLabel: contents.hasUnseenLabel,
      heldAds: contents.innerAds > 0,
      adShape: shape !== null,
      adHeight: hasAdHeight(box),
      adWidth: hasAdWidth(box),
      recurs: isSized ? ramp(candidate.countAlike(node), 1, 3) : 0,
      recursAtAdHeight: hasAdHeight(box) && candidate.countAlike(node) > 2,
      roomy: isRoomy,
      inRail: isRoomy && isInRail(candidate, box),
      amongProse: interruptsProse(page, node),
    },
    content: {
      ...wanted(candidate),
      words: contents.words >= 1,
      controls: contents.siteLinks + contents.outboundLinks + contents.buttons > 0,
      narrow: box.width < MIN_SLOT_WIDTH,
      drawn: layout.decoration(node).hasPicture || (page.traitsBelow[node] & Trait.Icon) !== 0,
      sizer: isSizer(candidate, node, box),
      laidOver: isSized && layout.position(node) === 'absolute',
      twins: ramp(countTwins(page, node), 0, 2),
      loader: (page.hintsBelow[node] & Hint.Loader) !== 0 || awaitsContent(page, node),
      labelIsData: label !== null && isData(page, label.node),
      labelIsHeading: label !== null && (page.traitsAbove[label.node] & Trait.Heading) !== 0,
      labelIsLink: label !== null && (page.traitsAbove[label.node] & Trait.Link) !== 0,
      // Hiding "Sponsored" but not the card that it marks would disguise an ad.
      labelAlone: label !== null && label.kind !== Disclosure.Slot && !isRoomy,
    },
  };
}

/** A frame, a picture or a video, with next to no text. */
function ofCreative(candidate: Candidate): Evidence {
  const { page, node, box, contents } = candidate;
  const { outboundLinks, siteLinks, frames } = contents;
  const isOutbound = outboundLinks > 0 && siteLinks === 0;
  return {
    kind: 'creative',
    noise: {
      ...declared(candidate),
      unseenLabel: contents.hasUnseenLabel,
      bannerShape: contents.shape === 'banner',
      wallpaper: isOutbound && isWallpaper(candidate, box),
      frame: frames > 0,
      trackedUnit: contents.clickThrough && contents.shape !== null,
      namedAndOutbound: contents.names !== 0 && isOutbound,
      foreignUnit: contents.foreignFrame && contents.shape !== null,
      video: contents.names !== 0 && (page.traitsBelow[node] & Trait.Player) !== 0,
      adServer: contents.fromAdServer,
      clickThrough: contents.clickThrough,
      inRail: isInRail(candidate, box),
    },
    content: {
      ...wanted(candidate),
      embed: contents.embed,
      described: contents.isDescribed,
      siteLinks: siteLinks > 0,
      linksToKnown: contents.linksToKnown,
      unlinked: frames + outboundLinks + siteLinks === 0,
      buttons: contents.buttons > 0,
      words: contents.words >= 1,
      small: box.width < 2 * MIN_SLOT_WIDTH && box.height < MIN_SLOT_WIDTH,
    },
  };
}

/** Text: a result, a post, a tile, or a widget of several. */
function ofCard(candidate: Candidate): Evidence {
  const { page, node, contents, labels } = candidate;
  const { label, words, outboundLinks, siteLinks } = contents;
  const links = outboundLinks + siteLinks;
  const seen = [...labels].flatMap(([holder, { isSeen }]) => (isSeen ? holder : []));
  const unlabelled = label && unlabelledShare(page, node, seen);
  const isOutbound = outboundLinks > 0 && outboundLinks >= 2 * siteLinks;
  const isLabelled = label !== null && label.kind !== Disclosure.Possible;
  const isDeclared = isLabelled || contents.isMarkedUp || (contents.names & SURE_NAMES) !== 0;
  const isWidget = isOutbound && outboundLinks >= WIDGET_LINKS && contents.pictures >= WIDGET_LINKS;
  const { byline, ...signs } = wanted(candidate);
  return {
    kind: 'card',
    noise: {
      ...declared(candidate),
      badge: label !== null && label.text.length <= MAX_BADGE_LENGTH,
      oddOneOut: unlabelled ?? 0,
      textAd:
        label !== null &&
        page.runFrom[label.node] === page.runFrom[node] &&
        siteLinks === 0 &&
        2 * page.linkWords[node] > words &&
        words <= TEASER_WORDS,
      outbound: isOutbound,
      declaredAndOutbound: isOutbound && isDeclared,
      labelledTeaser: isLabelled && contents.pictures > 0 && links > 0 && words <= TEASER_WORDS,
      clickThrough: contents.clickThrough,
      adShape: contents.shape !== null,
      labelledVideo: label !== null && isOutbound && (page.traitsBelow[node] & Trait.Player) !== 0,
      adFrame: contents.frames > 0 && !contents.embed,
    },
    content: {
      ...signs,
      byline: byline && unlabelled === null && links < 2,
      longText: ramp(words / Math.max(1, links), 30, 120),
      prose:
        page.words[node] > 50 &&
        findIn(page, node, (part) => isProse(page, part) && page.words[part] > 50) >= 0,
      // In a longer block, it speaks only of an empty slot there.
      slotInside:
        label?.kind === Disclosure.Slot &&
        words > TEASER_WORDS &&
        !(isWidget && words < TEASER_WORDS * contents.pictures),
      slotMidway:
        label?.kind === Disclosure.Slot &&
        !isOutbound &&
        page.runFrom[label.node] > page.runFrom[node] &&
        page.runTo[label.node] < page.runTo[node],
      noLink: links + contents.frames === 0,
      leadsNowhere: links + contents.frames === 0 && contents.pictures + contents.buttons > 0,
      // A classified ad that was opened.
      ownItem: links + contents.frames === 0 && candidate.subject.leadsTo(node),
      labelIsField:
        label !== null &&
        contents.pictures === 0 &&
        !contents.clickThrough &&
        isField(page, node, label.node, labels),
      heldAds: contents.innerAds > 0,
      labelsOnlyPart: label !== null && labelsOnlyPart(candidate, node, label.node),
      labelIsData: label !== null && isData(page, label.node),
      section:
        label !== null &&
        (page.traitsAbove[label.node] & Trait.Heading) !== 0 &&
        (links === 0 || contents.pictures + outboundLinks === 0),
      labelIsLink: label !== null && page.traits[label.node] & Trait.Link ? 1 : 0,
      // The line that names a sponsor, or the head of a widget, is not the ad.
      mostlyLabel:
        label?.kind === Disclosure.Paid && contents.pictures === 0 && words < MIN_CARD_WORDS,
      menu: ramp(siteLinks, 4, 12),
      embed: contents.embed && contents.frames > 0,
    },
  };
}

export function evidenceOf(candidate: Candidate): Evidence {
  const { words, frames, pictures } = candidate.contents;
  if (words > SLOT_WORDS) return ofCard(candidate);
  return frames + pictures > 0 ? ofCreative(candidate) : ofSlot(candidate);
}
