import { isDownload } from '../../signals/addresses';
import { Hint } from '../../signals/names';
import { showsPrice } from '../../signals/offer';
import { climb, type Page } from '../../signals/page';
import { contains, textOf } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import { findApplyControls, isByTitle } from './actions';
import { findTitles } from './head';
import { frameHints, outermost, type Surroundings } from './surroundings';

export const MAP_ADDRESS = /\bmaps\.|\/maps\b|openstreetmap/i;
const PHONE =
  /(?:\(\d{2,4}\)|\+\d{1,3}|\b\d{3,5})[ .-]?\d{3,4}[ .-]\d{3,4}\b|\b0\d{2,4}[ /-]\d{5,8}\b|\b0\d(?: \d\d){4}\b/;
const MAX_LINE_WORDS = 30;
const MAX_BOX_WORDS = 50;
/** A longer text is a story, and a phone number beside it is the publisher's. */
const PROFILE_WORDS = 800;
const SMALL_FRAME = 100;
const LABEL_WORDS = 3;
const HAS_FACTS = new Set(['article', 'service', 'documentation', 'listing']);
const NEAR_RUNS = 15;
const APART =
  Hint.Navigation | Hint.Footer | Hint.Related | Hint.Consent | Hint.Newsletter | Hint.Overlay;

function isPhone(page: Page, node: number): boolean {
  return (
    page.address[node].startsWith('tel:') ||
    (page.runTo[node] - page.runFrom[node] <= 4 && PHONE.test(textOf(page, node, 200)))
  );
}

/** The lines that pass `test` in or next to the main region, even in a sidebar. */
function findLines(around: Surroundings, test: (node: number) => boolean): number[] {
  const { page, content } = around;
  const isNear = (node: number): boolean =>
    (page.landmarksAbove[node] & Hint.Content) !== 0 ||
    (page.runFrom[node] >= content.runFrom - NEAR_RUNS / 3 &&
      page.runFrom[node] <= content.runTo + NEAR_RUNS);
  return outermost(
    page,
    0,
    (node) =>
      page.words[node] > 0 && page.words[node] <= MAX_LINE_WORDS && isNear(node) && test(node),
  ).filter((node) => {
    // A column of related links can be headed by the number to call.
    const hints = frameHints(around, node) & ~(isPhone(page, node) ? Hint.Related : 0);
    const isAtFoot = node >= page.end[content.surroundings] && page.runTo[0] - page.runTo[node] < 3;
    return (
      !(hints & APART) &&
      !(hints & Hint.Header && node < content.title) &&
      (!isAtFoot || hints !== 0)
    );
  });
}

function findPhonesByTitle(around: Surroundings): number[] {
  const { page } = around;
  const ends = findTitles(around).map((title) => page.runTo[title]);
  return outermost(
    page,
    0,
    (node) =>
      ends.some((end) => page.runFrom[node] >= end && page.runFrom[node] < end + NEAR_RUNS) &&
      page.words[node] <= MAX_LINE_WORDS / 3 &&
      isPhone(page, node) &&
      !(frameHints(around, node) & APART),
  );
}

/** The address, phone and hours of a business, or of each place in a list. */
export function findContactDetails(around: Surroundings): number[] {
  const { page, genre } = around;
  if (genre !== 'service' && genre !== 'listing') return [];
  const isDetail = (node: number): boolean =>
    page.tag[node] === 'address' ||
    (page.hints[node] & Hint.Contact) !== 0 ||
    MAP_ADDRESS.test(page.address[node]) ||
    isPhone(page, node);
  return findLines(around, isDetail).map((node) =>
    climb(
      page,
      node,
      (up) =>
        page.words[up] <= MAX_BOX_WORDS &&
        page.linkWords[up] <= page.linkWords[node] + MAX_BOX_WORDS / 5 &&
        !(page.hintsBelow[up] & APART),
    ),
  );
}

/**
 * The page of a person, a place, a job or an event is a short text among facts, which the model takes for a story
 * among clutter. A phone number, a price, a download or an Apply button gives it away, and then all that is not links stays.
 */
export function findFacts(around: Surroundings): number[] {
  const { page, content, genre } = around;
  const { leaves } = around.reading;
  if (!HAS_FACTS.has(genre)) return [];
  // A larger page has prices and downloads in its teasers and tickers.
  const isStory = page.meta.type === 'article' || page.words[0] > 2 * content.total + SMALL_FRAME;
  const isSign = (node: number): boolean =>
    content.words[node] < MAX_LINE_WORDS / 3 &&
    (isPhone(page, node) ||
      (!isStory &&
        (isDownload(page, node) ||
          (page.linkWords[node] < page.words[node] / 2 && showsPrice(page, node)))));
  // A person's page with many lists passes for a listing.
  const isShort = content.total <= PROFILE_WORDS && genre !== 'listing';
  const signs = [
    ...findPhonesByTitle(around),
    ...(isShort ? findLines(around, isSign) : []),
    ...findApplyControls(around).filter(
      (node) =>
        node > content.title && (isShort || (genre !== 'listing' && isByTitle(around, node))),
    ),
  ];
  if (signs.length === 0) return [];
  const scope = climb(page, content.surroundings, (_, child) => !contains(page, child, signs[0]));
  const from = Math.min(content.runFrom, page.runFrom[signs[0]] - NEAR_RUNS / 3);
  const isPlain = (leaf: number): boolean => leaves.linkWords[leaf] < leaves.words[leaf] / 2;
  // A button such as "Book".
  const isLoneLink = (node: number, leaf: number): boolean =>
    page.words[node] <= LABEL_WORDS &&
    page.links[node] === 1 &&
    page.tag[node] !== 'li' &&
    isPlain(leaf - 1);
  const isFact = (node: number, leaf: number): boolean =>
    contains(page, scope, node) &&
    page.runFrom[node] >= from &&
    page.words[node] <= MAX_LINE_WORDS &&
    !(page.traits[node] & Trait.Heading) &&
    !(page.traitsBelow[node] & Trait.Button) &&
    !(page.traitsAbove[node] & Trait.Form) &&
    (isPlain(leaf) || isLoneLink(node, leaf) || /\w@\w/.test(textOf(page, node, 80))) &&
    !textOf(page, node, 200).includes('©') &&
    !(frameHints(around, node) & APART);
  return [...signs, ...leaves.node.filter(isFact)];
}
