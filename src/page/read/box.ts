// A box is a block whose contents come and go, such as "Most read" or the weather. It is known by what stays.
import { hashOf } from '../../common/hash';
import {
  childElements,
  getAttribute,
  lineageOf,
  localName,
  parentOf,
  selectAll,
  textContent,
} from './dom';
import {
  arePeers,
  collapsed,
  holdingsOf,
  lengthOf,
  MAX_RUNS,
  ownIdOf,
  partsOf,
  shapeOf,
} from './identity';

/** What stays of a box. A part that may change is empty. */
export interface Box {
  title: string;
  id: string;
  isList: boolean;
  /** Its own sentences, unless it is a titled list, widget or box with an id: for those see `sentencesOf`. */
  passage: string;
  addresses: string[];
  /** A few words with only a class to go by may change on this page alone. On another they may be a warning. */
  page: string;
}

/** From this many links on, a block is a list of them and no teaser for one. */
const MIN_LISTED = 3;
const MIN_LINKED_SHARE = 0.25;
const MIN_HEADLINE_LENGTH = 15;
/** Fewer words are a reading, such as "Rain until Friday", unless they end as a sentence does. */
const MIN_PASSAGE_WORDS = 4;
const SENTENCE_END = /\p{Sentence_Terminal}(?:\s|$)|。/u;
const RECORD_DEPTH = 4;
const HEADINGS = 'h1, h2, h3, h4, h5, h6, legend, summary, [role="heading"]';
const MARGINS = 'aside, nav, footer, [role="complementary"], [class*="sidebar"], [id*="sidebar"]';
const STORY_PATH = /\d{4}|[^/-]+-[^/-]+-[^/-]+/;

/* oxlint-disable typescript/unbound-method */
const { closest, matches } = Element.prototype;
/* oxlint-enable typescript/unbound-method */

function stemOf(element: Element): string {
  const name = getAttribute.call(element, 'class')?.trim() || getAttribute.call(element, 'id');
  return (name ?? '').split(/\s/, 1)[0].replace(/\d+/g, '');
}

/** A sibling of its own kind, as a post or a card has. */
export function twinOf(element: Element): Element | undefined {
  const [parent, tag, stem] = [parentOf(element), localName.call(element), stemOf(element)];
  return (parent ? childElements(parent, 100) : []).find(
    (other) =>
      other !== element &&
      localName.call(other) === tag &&
      (/^(?:li|tr|article)$/.test(tag) ||
        (stemOf(other) === stem && (stem !== '' || shapeOf(other) === shapeOf(element)))),
  );
}

/** Around it only a twin of the same shape counts, since a layout's columns share their class too. */
function isInRecord(element: Element): boolean {
  if (twinOf(element)) return true;
  let outer = parentOf(element);
  for (let depth = 0; outer && depth < RECORD_DEPTH; depth++, outer = parentOf(outer)) {
    const twin = twinOf(outer);
    if (twin && shapeOf(twin) !== 0 && shapeOf(twin) === shapeOf(outer)) return true;
  }
  return false;
}

function linksOf(element: Element): HTMLAnchorElement[] {
  return [closest.call(element, 'a[href]'), ...selectAll(element, 'a[href]')].filter(
    (link) => link instanceof HTMLAnchorElement,
  );
}

function isTeaser(element: Element): boolean {
  const stories = linksOf(element).filter(
    (link) =>
      link.host === new URL(link.baseURI).host &&
      (lengthOf(link) >= MIN_HEADLINE_LENGTH ||
        STORY_PATH.test(link.pathname) ||
        closest.call(link, HEADINGS) !== null ||
        selectAll(link, HEADINGS).length > 0),
  );
  const { size } = new Set(stories.map(({ href }) => href));
  return size > 0 && size < MIN_LISTED;
}

function headingsOf(element: Element): Element[] {
  return matches.call(element, HEADINGS) ? [element] : selectAll(element, HEADINGS);
}

/** The heading that names a box. A headline that leads somewhere is none. */
export function headingOf(element: Element): string {
  const [heading] = headingsOf(element);
  return heading && linksOf(heading).length === 0 ? collapsed(textContent.call(heading)) : '';
}

/** A wrapper of the whole page may be named for its sidebar too. */
function isInMargin(element: Element): boolean {
  const parent = parentOf(element);
  const margin = parent && closest.call(parent, MARGINS);
  return margin !== null && selectAll(margin, 'h1, main, article p').length === 0;
}

export function floats(element: Element): boolean {
  return element instanceof HTMLDialogElement || getComputedStyle(element).position === 'fixed';
}

export function lettersOf(text: string): string {
  return text.replace(/\P{L}+/gu, '');
}

/** Its letters, if the text says something. */
export function passageIn(text: string): string {
  const segments = new Intl.Segmenter('en', { granularity: 'word' }).segment(text.slice(0, 200));
  const words = [...segments].filter(({ segment }) => lettersOf(segment) !== '');
  return words.length >= MIN_PASSAGE_WORDS || SENTENCE_END.test(text) ? lettersOf(text) : '';
}

/** A post, a tile or a teaser is no box, since another in its place is another block. */
export function boxOf(element: Element): Box | undefined {
  const { runs, pictures, links } = holdingsOf(element);
  const [heading, id] = [headingOf(element), ownIdOf(element)];
  const label = runs.length > 1 && runs[0].isBold && !runs[0].isLinked ? runs[0].text : '';
  const title = heading || label;
  const isWidget = heading !== '' && isInMargin(element);
  const { length: headlines } = heading ? [] : headingsOf(element);
  const isItem =
    matches.call(element, 'article') ||
    isTeaser(element) ||
    (headlines > 0 && headlines < MIN_LISTED) ||
    (!id && !isWidget && isInRecord(element));
  if (isItem) return undefined;

  const [own, linked] = [false, true].map((wanted) =>
    runs
      .flatMap(({ text, isLinked }) => (isLinked === wanted && !title.includes(text) ? text : []))
      .join(' '),
  );
  // Linked pictures with no words are a gallery.
  const isList =
    new Set(links).size >= MIN_LISTED &&
    linked.length >= MIN_LINKED_SHARE * (own.length + linked.length) &&
    (linked !== '' || selectAll(element, 'img').length === 0);
  const passage = title && (id || isList || isWidget) ? '' : passageIn(own);
  const addresses = id || isList ? [] : [...pictures, ...(passage ? [] : links)];
  const isBare = !title && !id && !isList && !passage && !isInMargin(element);
  const page = isBare ? element.ownerDocument.URL.split('#', 1)[0] : '';
  return { title, id, isList, passage, addresses, page };
}

/** The texts of a list's entries, whose dates and summaries come and go with their links. */
function entriesOf(list: Element): string[] {
  const holders = selectAll(list, 'a[href]')
    .slice(0, MAX_RUNS)
    .flatMap((link) => {
      const lineage = lineageOf(link);
      return lineage.slice(1, lineage.indexOf(list));
    });
  return [...new Set(holders)]
    .filter((holder) => localName.call(holder) !== 'p' && twinOf(holder))
    .map((entry) => collapsed(textContent.call(entry)));
}

/** In the running content, one title and id serve a promo on this page and a correction on the next. */
function sentencesOf(element: Element, { title, isList, passage }: Box): string {
  if (passage || !title || (isInMargin(element) && !closest.call(element, 'article')))
    return passage;
  const others = [title, ...(isList ? entriesOf(element) : [])];
  const own = holdingsOf(element).runs.filter(
    ({ text, isLinked }) => !(isList && isLinked) && !others.some((other) => other.includes(text)),
  );
  return passageIn(own.map(({ text }) => text).join(' '));
}

/** Whether only an id sets it off from a block beside it. The next tile to be inserted may get that id. */
export function isTileAmong(element: Element, others: Element[]): boolean {
  // Any two wrappers may lack a class, so those must be built alike too.
  const isBuiltAlike = (other: Element): boolean =>
    Boolean(getAttribute.call(other, 'class')) || partsOf(other).join() === partsOf(element).join();
  return others.some(
    (other) =>
      arePeers(element, other) && isBuiltAlike(other) && headingOf(other) === headingOf(element),
  );
}

export function boxHashOf(element: Element, box: Box): number {
  const { title, id, isList, addresses, page } = box;
  const sentences = sentencesOf(element, box);
  const parts = isList ? 'list' : partsOf(element);
  return hashOf([title.replace(/\d+/g, ''), id, parts, sentences, addresses, page].join('\n'));
}
