import { Disclosure } from '../../phrases/disclosures';
import type { Size } from '../../snapshot/layout';
import type { AdEvidence } from './evidence';

/** "Close" or "Report this ad" do not make a slot a text block. */
export const SLOT_WORDS = 3;
const MIN_SLOT_WIDTH = 60;
const CAPTION_WORDS = 12;
const CARD_WORDS = 60;
const WORDS_PER_PROMOTED_LINK = 35;

function labelPoints({ label }: AdEvidence): number {
  return Math.min(2, label?.kind ?? Disclosure.None);
}

function isEmptySlot(evidence: AdEvidence, { width, height }: Size): boolean {
  if (evidence.label?.kind === Disclosure.Slot) return true;
  // A classified listing names its title, price and buttons for the advert that they describe.
  if (evidence.siteLinks + evidence.buttons > 0) return false;
  const isBlank = evidence.words < 1;
  if (evidence.innerAds > 0 && evidence.markup > 0) return isBlank;
  const reservesSpace = height >= 50;
  // Hiding "Sponsored" but not the card that it marks would disguise an ad.
  if (evidence.label)
    return reservesSpace && isBlank && (evidence.markup > 0 || evidence.shape !== null);
  if (evidence.markup === 0 || width < MIN_SLOT_WIDTH) return false;
  return isBlank || evidence.shape !== null || (evidence.markup === 2 && height >= 90);
}

function isFramedAd(evidence: AdEvidence): boolean {
  if (evidence.fromAdServer || evidence.markup + labelPoints(evidence) >= (evidence.embed ? 2 : 1))
    return true;
  return (
    !evidence.embed &&
    evidence.shape !== null &&
    (evidence.foreignFrame || evidence.shape === 'banner')
  );
}

function isPictureAd(evidence: AdEvidence): boolean {
  const declared = evidence.markup + labelPoints(evidence);
  const outbound = evidence.outboundLinks > 0 && evidence.siteLinks === 0;
  const shape = evidence.shape === 'banner' ? 2 : evidence.shape ? 1 : 0;
  const points =
    declared +
    shape +
    Number(outbound) +
    Number(evidence.clickThrough) +
    2 * Number(evidence.fromAdServer);
  if (declared === 0)
    return points >= 3 && !evidence.embed && evidence.outboundLinks + evidence.siteLinks > 0;
  return (
    points >= 3 ||
    (points === 2 &&
      evidence.siteLinks === 0 &&
      !evidence.embed &&
      (outbound || shape > 0 || evidence.label?.kind === Disclosure.Slot))
  );
}

/** Text is hidden only if the page declares the ad and something else bears that out. */
function isTextAd(evidence: AdEvidence): boolean {
  const { words, outboundLinks, siteLinks } = evidence;
  const declared = evidence.markup + labelPoints(evidence);
  const outbound = outboundLinks > 0 && outboundLinks >= 2 * siteLinks;
  if (outbound && words <= CARD_WORDS + WORDS_PER_PROMOTED_LINK * (outboundLinks - 1)) {
    if (declared + Number(evidence.clickThrough && declared > 0) >= 2) return true;
  }
  // A block that held an ad has that ad to explain its name and label.
  if (words > CARD_WORDS || evidence.innerAds > 0) return false;
  if (evidence.shape && declared >= 2 && (siteLinks === 0 || evidence.label !== null)) return true;
  const isSection =
    evidence.label?.isHeading &&
    outboundLinks + siteLinks + evidence.pictures + evidence.frames === 0;
  if (evidence.markup > 0 && labelPoints(evidence) === 2)
    return words <= CARD_WORDS / 2 && !isSection;
  const framed = evidence.frames > 0 && !evidence.embed && declared > 0;
  return words <= CAPTION_WORDS && siteLinks === 0 && framed;
}

/** The more a block shows, the more evidence it takes to hide it. */
export function isAd(evidence: AdEvidence, size: Size): boolean {
  if (evidence.words > SLOT_WORDS) return isTextAd(evidence);
  if (evidence.frames > 0) return isFramedAd(evidence);
  return evidence.pictures > 0 ? isPictureAd(evidence) : isEmptySlot(evidence, size);
}
