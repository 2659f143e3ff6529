// What a block's markup and words show, before anything is measured. Each feature is one byte.
import { ofCount, ofLogit, ofShare, ofSigned } from '../../model/bytes';
import { linkDensity, textDensity } from '../../signals/density';
import { Hint } from '../../signals/names';
import { isPrice } from '../../signals/offer';
import { climb, type Page } from '../../signals/page';
import {
  isExample,
  isProse,
  neighboursOf,
  nextSibling,
  previousSibling,
  recordsBeside,
} from '../../signals/siblings';
import { childrenOf, contains, textOf } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import { membersOf, type Block } from '../blocks';
import { MESSAGE_ROLES, NAG_ROLES, type WordRole } from '../roles';
import { strengthOf, strongest, type Label } from './labels';
import { NO_LEANING, type Leaning } from './markup';
import { PARTS } from './parts';
import { hasLabel, labelsIn, subjectOf, type Reading } from './reading';
import { chanceOf, textsOf, type Meaning } from './words';

export type Features = Record<string, number>;

/** More is content, and reading it would only cost time. */
const MAX_READ_WORDS = 160;
const MAX_CHILDREN = 12;
const LIST_TAGS = /^(?:li|dt|dd|td|th|label|option|summary|figcaption)$/;
const TAGS = [
  'div',
  'ins',
  'aside',
  'section',
  'iframe',
  'form',
  'ul',
  'li',
  'a',
  'img',
  'article',
  'tr',
  'figure',
  'span',
  'p',
];

export function ofFlag(flag: unknown): number {
  return flag ? 1 : 0;
}

export function ofChance(chance: number): number {
  return chance > 0 ? ofLogit(Math.log(chance / Math.max(1e-6, 1 - chance))) : 0;
}

export function meaningOf({ page, words }: Reading, node: number): Meaning | null {
  const texts = page.words[node] > MAX_READ_WORDS ? [] : textsOf(page, node);
  return texts.length > 0 ? words.read(texts, 'block') : null;
}

function strongestOf(leanings: Leaning[]): Leaning {
  const best: Leaning = [...NO_LEANING];
  for (const own of leanings) for (let at = 0; at < 3; at++) best[at] = Math.max(best[at], own[at]);
  return best;
}

function ofDensity({ page, documentWords }: Reading, { outer, inner }: Block): Features {
  const runs = page.runTo[outer] - page.runFrom[outer];
  return {
    words: ofCount(page.words[outer]),
    plainWords: ofCount(page.words[outer] - page.linkWords[outer]),
    linkDensity: ofShare(linkDensity(page, outer), 1),
    textDensity: ofCount(10 * textDensity(page, outer)),
    wordsPerRun: ofCount(page.words[outer] / Math.max(1, runs)),
    wordsPerLink: ofCount(page.words[outer] / Math.max(1, page.links[outer])),
    elements: ofCount(page.end[outer] - outer),
    wrappers: page.depth[inner] - page.depth[outer],
    shareOfPage: ofShare(page.words[outer], documentWords),
    outerTag: TAGS.indexOf(page.tag[outer]) + 1,
    innerTag: TAGS.indexOf(page.tag[inner]) + 1,
    holdsMenu: ofFlag(page.landmarksBelow[outer] & Hint.Navigation),
    holdsForm: ofFlag(page.traitsBelow[outer] & Trait.Form),
    holdsFigure: ofFlag(page.traitsBelow[outer] & (Trait.Figure | Trait.Table)),
    awaitsContent: ofFlag(page.hintsBelow[outer] & (Hint.Loader | Hint.Map | Hint.Comments)),
  };
}

function ofMarkup(reading: Reading, block: Block): Features {
  const { page, names, namesBelow, addressesBelow } = reading;
  const { outer } = block;
  const ancestors: Leaning[] = [];
  climb(page, outer, (ancestor) => ancestors.push(names[ancestor]) < 3);
  const own = strongestOf(membersOf(page, block).map((node) => names[node]));
  const [above, below, addresses] = [
    strongestOf(ancestors),
    namesBelow[outer],
    addressesBelow[outer],
  ];
  return {
    adName: ofLogit(own[0]),
    shareName: ofLogit(own[1]),
    nagName: ofLogit(own[2]),
    adNameBelow: ofLogit(below[0]),
    shareNameBelow: ofLogit(below[1]),
    nagNameBelow: ofLogit(below[2]),
    adNameAbove: ofLogit(above[0]),
    shareNameAbove: ofLogit(above[1]),
    nagNameAbove: ofLogit(above[2]),
    adAddress: ofLogit(addresses[0]),
    shareAddress: ofLogit(addresses[1]),
    nagAddress: ofLogit(addresses[2]),
  };
}

function ofWords(reading: Reading, { outer }: Block): Features {
  const meaning = meaningOf(reading, outer);
  const says = (...roles: WordRole[]): number => (meaning ? ofChance(chanceOf(meaning, roles)) : 0);
  return {
    saysConsent: says('consent'),
    saysNewsletter: says('newsletter'),
    saysNag: says(...NAG_ROLES),
    saysShare: says('share', 'follow'),
    saysAd: says('ad'),
    saysChat: says('chat'),
    saysSignIn: says('signin'),
    saysGate: says('gate'),
    saysMessage: says(...MESSAGE_ROLES),
    saysContent: says('content'),
  };
}

/** Where in a block its label stands, which tells a disclosure from a topic, a column's value or one record's mark. */
export function placeOfLabel(reading: Reading, node: number, label: Label | undefined): number[] {
  const { page, wordsBefore } = reading;
  if (!label) return [0, 0, 0, 0, 0];
  const line = climb(page, label.node, (_, child) => !(page.traits[child] & Trait.Block));
  const above = page.traitsAbove[label.node];
  const isOwnLink = above & Trait.Link && page.linkWords[line] <= page.words[label.node];
  const isData = LIST_TAGS.test(page.tag[line]) && page.words[line] === page.words[label.node];
  return [
    ofCount(wordsBefore[page.runFrom[label.node]] - wordsBefore[page.runFrom[node]]),
    ofCount(wordsBefore[page.runTo[node]] - wordsBefore[page.runTo[label.node]]),
    ofCount(page.words[node] - page.words[label.node]),
    ofCount(page.words[line] - page.words[label.node]),
    isOwnLink
      ? 4
      : above & (Trait.Button | Trait.Form) || isData
        ? 3
        : above & Trait.Heading
          ? 2
          : 1,
  ];
}

function ofLabels(reading: Reading, { outer }: Block): Features {
  const labels = labelsIn(reading, outer);
  const written = strongest(labels.filter(({ form }) => form === 'text'));
  const [before, after, beside, inLine, kind] = placeOfLabel(reading, outer, written);
  return {
    slotLabel: ofChance(written?.slot ?? 0),
    paidLabel: ofChance(written?.paid ?? 0),
    calledAd: ofChance(strengthOf(strongest(labels.filter(({ form }) => form === 'called')))),
    inPieces: ofFlag(labels.some(({ form }) => form === 'pieces')),
    labels: ofCount(labels.length),
    wordsBeforeLabel: before,
    wordsAfterLabel: after,
    wordsBesideLabel: beside,
    wordsInLabelsLine: inLine,
    labelHolder: kind,
  };
}

/** Whether all of a block is noise, or only one of its children. */
function ofChildren(reading: Reading, { inner }: Block): Features {
  const { page, namesBelow, addressesBelow, parts, repetition } = reading;
  const children = childrenOf(page, inner).slice(0, MAX_CHILDREN);
  const isSuspect = (child: number): boolean =>
    hasLabel(reading, child) ||
    Math.max(...namesBelow[child], ...addressesBelow[child]) > 0 ||
    page.fields[child] + parts.count(child, 'shareLinks') + parts.count(child, 'profileLinks') > 0;
  const others = children.filter((child) => !isSuspect(child));
  const sum = (counts: ArrayLike<number>): number =>
    ofCount(others.reduce((total, child) => total + counts[child], 0));
  return {
    children: children.length,
    suspectChildren: children.length - others.length,
    otherWords: sum(page.words),
    otherLinks: sum(page.links),
    otherMedia: sum(page.media),
    records: ofCount(repetition.records[inner]),
    holdsPrice: ofFlag(children.some((child) => isPrice(page, child))),
  };
}

function isTwin(page: Page, node: number, other: number): boolean {
  return (
    page.tag[other] === page.tag[node] &&
    page.end[other] - other === page.end[node] - node &&
    page.media[other] === page.media[node] &&
    page.words[other] > 0 === page.words[node] > 0
  );
}

function ofNeighbours(reading: Reading, { outer }: Block): Features {
  const { page, repetition, words, namesBelow, parts } = reading;
  const [neighbours, records] = [neighboursOf(page, outer, 2), recordsBeside(page, outer)];
  const [previous, next, parent] = [
    previousSibling(page, outer),
    nextSibling(page, outer),
    page.parent[outer],
  ];
  const of = (node: number, counts: ArrayLike<number>): number =>
    node < 0 ? 0 : 1 + ofCount(counts[node]);
  const beside = (counts: ArrayLike<number>): number =>
    parent < 0 ? 0 : 1 + ofCount(counts[parent] - counts[outer]);
  const heading = neighbours.find(
    (other) => other < outer && page.words[other] > 0 && page.words[other] <= 6,
  );
  const outbound = (node: number): number =>
    parts.count(node, 'outboundLinks') + parts.count(node, 'paidLinks');
  return {
    repeats: ofCount(repetition.repeats[outer]),
    namesakes: ofCount(reading.namesakes.get(page.classes[outer]) ?? 0),
    twins: neighbours.filter((other) => isTwin(page, outer, other)).length,
    recordsBeside: records.length,
    labelledBeside: ofShare(
      records.filter((other) => hasLabel(reading, other)).length,
      records.length,
    ),
    outboundBeside: ofShare(records.filter(outbound).length, records.length),
    adNameBeside: ofLogit(strongestOf(neighbours.map((other) => namesBelow[other]))[0]),
    proseBeside: neighbours.filter((other) => isProse(page, other)).length,
    previousWords: of(previous, page.words),
    previousLabel:
      previous < 0 || page.words[previous] > 8
        ? 0
        : ofChance(strengthOf(strongest(labelsIn(reading, previous)))),
    nextWords: of(next, page.words),
    nextMedia: of(next, page.media),
    wordsBeside: beside(page.words),
    linksBeside: beside(page.links),
    mediaBeside: beside(page.media),
    fieldsBeside: beside(page.fields),
    headedAsSubject:
      heading === undefined ? 0 : ofChance(subjectOf(words, textOf(page, heading, 61))),
    isExample: ofFlag(isExample(page, outer)),
  };
}

function ofPlace(reading: Reading, { outer }: Block): Features {
  const { page, wordsBefore, title, documentWords, subject } = reading;
  const [landmarks, traits] = [
    page.landmarksAbove[outer],
    page.traitsAbove[page.parent[outer]] ?? 0,
  ];
  const start = wordsBefore[page.runFrom[outer]];
  const isWhole = page.tag[0] === 'html';
  return {
    inHeader: ofFlag(landmarks & (Hint.Header | Hint.Navigation)),
    inSidebar: ofFlag(landmarks & Hint.Sidebar),
    inFooter: ofFlag(landmarks & Hint.Footer),
    inContent: ofFlag(landmarks & Hint.Content),
    inForm: ofFlag(traits & Trait.Form),
    inFigure: ofFlag(traits & Trait.Figure),
    inLink: ofFlag(traits & Trait.Link),
    inText: ofFlag(traits & (Trait.Paragraph | Trait.Heading)),
    inTable: ofFlag(traits & Trait.Table),
    wordsFromTitle: title < 0 ? 0 : ofSigned(start - wordsBefore[page.runTo[title]]),
    besideTitle: ofFlag(title >= 0 && outer > 0 && contains(page, page.parent[title], outer)),
    wordsBefore: isWhole ? 1 + ofCount(start) : 0,
    wordsAfter: isWhole ? 1 + ofCount(page.words[0] - start - page.words[outer]) : 0,
    // A hint of a short page, and too coarse to tell one site from another.
    pageWords: ofCount(Math.min(400, documentWords)) >> 3,
    subject: ofChance(subject) >> 3,
  };
}

const GROUPS = [ofDensity, ofMarkup, ofWords, ofLabels, ofChildren, ofNeighbours, ofPlace];

export function unmeasuredFeatures(reading: Reading, block: Block): number[] {
  const row = PARTS.map((_, index) => ofCount(reading.parts.countAt(block.outer, index)));
  for (const group of GROUPS) row.push(...Object.values(group(reading, block)));
  return row;
}

export function unmeasuredNames(reading: Reading, block: Block): string[] {
  return [...PARTS, ...GROUPS.flatMap((group) => Object.keys(group(reading, block)))];
}
