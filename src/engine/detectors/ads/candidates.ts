import {
  isClickThrough,
  isKnownDestination,
  isShareIntent,
  isThirdParty,
} from '../../signals/addresses';
import { Hint } from '../../signals/names';
import { climb, isPageRoot, type Page } from '../../signals/page';
import { recordsBeside } from '../../signals/siblings';
import { SHOWN_PARTS, Trait } from '../../snapshot/traits';
import type { Label } from './labels';
import { adNameOf, isAdTitle, NEVER_IN_ADS, SLOT_WORDS } from './markup';

const MAX_AD_WORDS = 400;
const MAX_AD_ELEMENTS = 600;
const MAX_BLANK_ELEMENTS = 8;
const CARD_LEVELS = 12;
const SMALL_CARD_WORDS = 80;
const HOLDS_NO_SLOT = Trait.Link | Trait.Button | Trait.Form | Trait.Figure | Trait.Heading;

function isBlank(page: Page, node: number): boolean {
  return page.runFrom[node] === page.runTo[node] && !(page.traitsBelow[node] & SHOWN_PARTS);
}

/** An empty box with no name may be known by its size alone. */
function isBlankBox(page: Page, node: number): boolean {
  return (
    (page.traits[node] & (Trait.Container | Trait.Concealed)) === Trait.Container &&
    isBlank(page, node) &&
    (node === 0 || !isBlank(page, page.parent[node])) &&
    page.end[node] - node <= MAX_BLANK_ELEMENTS &&
    !(page.traitsAbove[node] & HOLDS_NO_SLOT) &&
    !(page.landmarksAbove[node] & (Hint.Navigation | Hint.Footer))
  );
}

function isSeed(page: Page, node: number): boolean {
  const traits = page.traits[node];
  if (adNameOf(page, node).hints || traits & (Trait.AdAttribute | Trait.Frame)) return true;
  if (traits & Trait.Container) return isAdTitle(page.label[node]) || isBlankBox(page, node);
  // A link with nothing in it may be drawn as a background picture.
  const isPicture =
    traits & Trait.Link &&
    (page.media[node] > 0
      ? page.words[node] <= SLOT_WORDS
      : page.end[node] - node <= 2 &&
        page.words[node] === 0 &&
        !(page.traitsBelow[node] & Trait.Icon));
  if (!isPicture || isShareIntent(page.address[node])) return false;
  return (
    isClickThrough(page, node) ||
    (isThirdParty(page, node) && !isKnownDestination(page.address[node]))
  );
}

/** The blocks that a label may be speaking of: those that it opens or closes, or a card. */
function cardsAround(page: Page, node: number, label: Label): number[] {
  const cards = [node];
  climb(page, node, (ancestor, child) => {
    const atEdge =
      page.runFrom[ancestor] === page.runFrom[child] || page.runTo[ancestor] === page.runTo[child];
    const isCard = page.words[child] > label.words + SLOT_WORDS && page.links[child] > 0;
    // Past the record that the label belongs to lie its neighbours.
    if (isCard && recordsBeside(page, child).length > 2) return false;
    if (page.words[ancestor] > MAX_AD_WORDS || page.landmarksBelow[ancestor] & Hint.Navigation)
      return false;
    if (!atEdge && page.words[ancestor] > SMALL_CARD_WORDS) return false;
    return cards.push(ancestor) <= CARD_LEVELS;
  });
  return cards;
}

export function mayBeAd(page: Page, node: number, documentWords: number): boolean {
  if (
    isPageRoot(page, node) ||
    page.traitsBelow[node] & NEVER_IN_ADS ||
    page.traitsAbove[node] & (Trait.Code | Trait.Editable)
  )
    return false;
  if (page.words[node] > MAX_AD_WORDS || page.end[node] - node > MAX_AD_ELEMENTS) return false;
  const isMuchOfThePage = page.words[node] > 40 && page.words[node] > 0.5 * documentWords;
  return (
    !isMuchOfThePage &&
    page.tag[node] !== 'main' &&
    page.tag[node] !== 'td' &&
    page.tag[node] !== 'th'
  );
}

/** In page order. */
export function findCandidates(
  page: Page,
  labels: Map<number, Label>,
  documentWords: number,
): number[] {
  const cards = new Set([...labels].flatMap(([node, label]) => cardsAround(page, node, label)));
  return [...page.tag.keys()].filter(
    (node) => (cards.has(node) || isSeed(page, node)) && mayBeAd(page, node, documentWords),
  );
}
