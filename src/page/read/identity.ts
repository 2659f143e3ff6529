// What a block is known by. The hashes are stored in rules, so what they are made of cannot change.
import { hashOf } from '../../common/hash';
import { childElements, getAttribute, localName, parentOf, selectAll } from './dom';

export const NO_TEXT = hashOf('');
/** As a role: the block is known only by what it holds. */
export const NO_ROLE = 0;
/** As a role: the block is whatever the site gives its name to. */
export const BY_NAME = 1;

/** With fewer parts than this, like a plain paragraph, one element has the shape of any other. */
const MIN_SHAPE_PARTS = 2;
export const MIN_PROSE_LENGTH = 150;
const MAX_RUNS = 200;
/** From this many stories on, a block is a list of them and no teaser for one. */
const MIN_LISTED = 3;
const MIN_HEADLINE_LENGTH = 15;
const RECORD_DEPTH = 4;
const HEADINGS = 'h1, h2, h3, h4, h5, h6, legend, summary, [role="heading"]';
const MARGINS = 'aside, nav, footer, [role="complementary"], [class*="sidebar"], [id*="sidebar"]';
const STORY_PATH = /\d{4}|[^/-]+-[^/-]+-[^/-]+/;

/* oxlint-disable typescript/unbound-method */
const { closest, matches } = Element.prototype;
/* oxlint-enable typescript/unbound-method */

function collapsed(text: string | null): string {
  return (text ?? '').replace(/\s+/g, ' ').trim();
}

export function lengthOf(element: Element): number {
  return (element.textContent ?? '').trim().length;
}

function addressesOf(element: Element): string {
  return [element, ...selectAll(element, '[src], [href]').slice(0, 3)]
    .map((part) => getAttribute.call(part, 'src') ?? getAttribute.call(part, 'href') ?? '')
    .map((address) => address.split('?', 1)[0].slice(-200))
    .join('');
}

/** The start of its text without digits; with no text, of what it shows or links to. */
export function startHashOf(element: Element): number {
  const text = (element.textContent ?? '')
    .slice(0, 1000)
    .replace(/[\s\d]+/g, ' ')
    .trim();
  return hashOf(text ? text.slice(0, 60) : addressesOf(element));
}

/** Its longest passage, and the others that hold no digit: those that do are mostly times and counts. */
export function wholeHashOf(element: Element): number {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const runs: string[] = [];
  for (let node; runs.length < MAX_RUNS && (node = walker.nextNode());) {
    const isCode = /^(?:script|style|noscript)$/.test(node.parentElement?.localName ?? '');
    const run = isCode ? '' : collapsed(node.textContent).slice(0, 1000);
    if (run) runs.push(run);
  }
  const longest = Math.max(0, ...runs.map(({ length }) => length));
  const text = runs.filter((run) => run.length === longest || !/\d/.test(run)).join(' ');
  return hashOf(text || addressesOf(element));
}

/** The kinds of element in its first two levels. */
export function shapeOf(element: Element): number {
  const parts = childElements(element, 20).flatMap((child) => [
    localName.call(child),
    ...childElements(child, 20).map((part) => `${localName.call(child)} ${localName.call(part)}`),
  ]);
  const isProse =
    element instanceof HTMLParagraphElement ||
    parts.every((part) => /(?:^| )(?:p|a|b|i|em|strong|br)$/.test(part));
  const kinds = [...new Set(parts)].sort();
  return kinds.length < MIN_SHAPE_PARTS || isProse ? 0 : hashOf(kinds.join());
}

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

/** The heading that names a box, such as "Most read". A headline that leads somewhere is none. */
export function titleOf(element: Element): string {
  const [heading] = headingsOf(element);
  return heading && linksOf(heading).length === 0 ? collapsed(heading.textContent) : '';
}

/**
 * What it is still known by when its text has changed: the hash of its title, its name, or nothing.
 * A post, a teaser or a passage has no role, since another in its place is another block.
 */
export function roleOf(element: Element): number {
  const title = titleOf(element);
  const isWidget = title !== '' && closest.call(element, MARGINS) !== null;
  if (matches.call(element, 'article') || isTeaser(element) || (isInRecord(element) && !isWidget))
    return NO_ROLE;
  if (title) return hashOf(title) + BY_NAME + 1;
  const { length: headlines } = headingsOf(element);
  const linked = linksOf(element).reduce((sum, link) => sum + lengthOf(link), 0);
  const isProse =
    headlines === 0 &&
    lengthOf(element) - linked >= MIN_PROSE_LENGTH &&
    getComputedStyle(element).position !== 'fixed';
  return isProse || (headlines > 0 && headlines < MIN_LISTED) ? NO_ROLE : BY_NAME;
}
