// A block is known by what it holds. The hashes are stored in rules, so what they are made of cannot change.
import { hashOf } from '../../common/hash';
import { writtenNameOf } from '../../engine/selectors/parts';
import { stablePartOf } from '../../engine/selectors/stable-names';
import {
  childElements,
  firstChild,
  getAttribute,
  lineageOf,
  localName,
  nextSibling,
  parentOf,
  selectAll,
  textContent,
} from './dom';
import { namedNodeOf } from './named-node';
import { shadowRootOf } from './shadow-root';

export interface Run {
  text: string;
  isLinked: boolean;
  isBold: boolean;
}

/** The start of what a block holds, through shadow roots. */
export interface Holdings {
  runs: Run[];
  /** The addresses of its pictures, frames and players, and the names of its fields and charts. */
  pictures: string[];
  links: string[];
  /** How far down the first of all these lies, which tells a block from its wrappers. */
  depth: number;
}

export const NO_TEXT = hashOf('');
export const MAX_RUNS = 200;
export const CODE = /^(?:script|style|noscript)$/;
export const TRACKING_PARAMETER = /^(?:utm_\w+|fbclid|gclid|msclkid)=/;

const MAX_ELEMENTS = 1000;
const MAX_DEPTH = 100;
const MAX_ANCESTORS = 8;
/** With fewer parts than this, like a plain paragraph, one element has the shape of any other. */
const MIN_SHAPE_PARTS = 2;
const PICTURE = /^(?:img|iframe|embed|object|video|audio|source|path|use)$/;
const FIELD = /^(?:input|select|textarea|canvas)$/;
const FIELD_NAMES = ['placeholder', 'aria-label', 'name', 'type'];
/** A lazy loader's come first, since `src` is a placeholder until the picture is in view. */
const SOURCES = [
  'data-src',
  'data-lazy-src',
  'data-original',
  'src',
  'srcset',
  'srcdoc',
  'poster',
  'data',
  'd',
  'href',
  'alt',
];

export function collapsed(text: string | null): string {
  return (text ?? '').replace(/\s+/g, ' ').trim();
}

export function lengthOf(element: Element): number {
  return (textContent.call(element) ?? '').trim().length;
}

function pictureOf(element: Element, tag: string): string | undefined {
  const isField = FIELD.test(tag) && getAttribute.call(element, 'type') !== 'hidden';
  const names = PICTURE.test(tag) ? SOURCES : isField ? FIELD_NAMES : [];
  const source = names.map((name) => getAttribute.call(element, name)).find(Boolean);
  return source ?? /url\(["']?([^"')]+)/.exec(getAttribute.call(element, 'style') ?? '')?.[1];
}

/** Without what differs from page to page: tracking, and a query that names the page, as a share link's does. */
function targetOf(link: Element, address: string): string {
  const [path, query = ''] = address.split('?', 2);
  const page = link.baseURI.replace(/^.*?\/\/|[?#].*/g, '');
  if (query.includes(page) || query.includes(encodeURIComponent(page))) return path;
  return [
    path,
    ...query.split('&').filter((pair) => pair && !TRACKING_PARAMETER.test(pair)),
  ].join();
}

export function holdingsOf(block: Element): Holdings {
  const holdings: Holdings = { runs: [], pictures: [], links: [], depth: -1 };
  const { runs, pictures, links } = holdings;
  let elements = 0;
  function visit(element: Element, depth: number, outer: Omit<Run, 'text'>): void {
    const tag = localName.call(element);
    if (CODE.test(tag) || depth > MAX_DEPTH) return;
    elements++;
    const picture = pictureOf(element, tag);
    const link = tag === 'a' ? getAttribute.call(element, 'href') : null;
    if (picture) pictures.push(picture.slice(-2000));
    if (link) links.push(targetOf(element, link.slice(0, 2000)));
    if ((picture || link) && holdings.depth < 0) holdings.depth = depth;
    const style = {
      isLinked: outer.isLinked || link !== null,
      isBold: outer.isBold || /^(?:b|strong)$/.test(tag),
    };
    const mayBeClosed = tag.includes('-') || (tag === 'div' && !firstChild.call(element));
    for (const parent of [shadowRootOf(element, mayBeClosed), element])
      for (let node = parent && firstChild.call(parent); node; node = nextSibling.call(node)) {
        if (runs.length >= MAX_RUNS || elements >= MAX_ELEMENTS) return;
        if (node instanceof Element) visit(node, depth + 1, style);
        const text = node instanceof Text ? collapsed(node.data).slice(0, 1000) : '';
        if (text) runs.push({ text, ...style });
        if (text && holdings.depth < 0) holdings.depth = depth;
      }
  }
  visit(block, 0, { isLinked: false, isBold: false });
  return holdings;
}

/** The longest, and the others that hold no digit: those that do are mostly times and counts. */
export function lastingText(runs: string[]): string {
  const longest = Math.max(0, ...runs.map(({ length }) => length));
  return runs.filter((run) => run.length === longest || !/\d/.test(run)).join(' ');
}

export function contentHashOf(element: Element): number {
  const { runs, pictures, links, depth } = holdingsOf(element);
  return hashOf([lastingText(runs.map(({ text }) => text)), pictures, links, depth].join('\n'));
}

/** With its times and counts. */
export function exactHashOf(element: Element): number {
  const { runs, pictures, links } = holdingsOf(element);
  return hashOf([runs.map(({ text }) => text), pictures, links].join('\n'));
}

/** An id that an author wrote for this one block. One with a digit may only count the items of a list. */
export function ownIdOf(element: Element): string {
  const id = getAttribute.call(element, 'id') ?? '';
  return !/\d/.test(id) && stablePartOf(id) === id ? id : '';
}

/** Whether these are one block shown more than once, and not the like parts of different posts or tiles. */
export function isRepeated(copies: Element[]): boolean {
  return new Set(copies.map(parentOf)).size === 1 && new Set(copies.map(exactHashOf)).size === 1;
}

type Distinction = (copy: Element, index: number, copies: Element[]) => number;

function byAncestors(hash: (ancestor: Element) => number): Distinction[] {
  return Array.from(
    { length: MAX_ANCESTORS },
    (_, level) => (copy) => hash(lineageOf(copy).at(level + 1) ?? copy),
  );
}

/** Ways to tell apart blocks that hold the same, surest first. A rule stores the index of its own. */
export const DISTINCTIONS: Distinction[] = [
  exactHashOf,
  (copy) => hashOf(writtenNameOf({ ...namedNodeOf(copy), id: '' }) + ownIdOf(copy)),
  ...byAncestors(contentHashOf),
  ...byAncestors(exactHashOf),
  (copy) => hashOf(getAttribute.call(copy, 'id') ?? ''),
  (_, index, copies) => (isRepeated(copies) ? hashOf(`${index} of ${copies.length}`) : 0),
];

export function firstAddressesOf(element: Element): string {
  return [element, ...selectAll(element, '[src], [href]').slice(0, 3)]
    .map((part) => getAttribute.call(part, 'src') ?? getAttribute.call(part, 'href') ?? '')
    .map((address) => address.split('?', 1)[0].slice(-200))
    .join('');
}

/** The start of its text without digits; with no text, of what it shows or links to. */
export function startHashOf(element: Element): number {
  const text = (textContent.call(element) ?? '')
    .slice(0, 1000)
    .replace(/[\s\d]+/g, ' ')
    .trim();
  return hashOf(text ? text.slice(0, 60) : firstAddressesOf(element));
}

/** The kinds of element in its first two levels. */
export function partsOf(element: Element): string[] {
  const parts = childElements(element, 20).flatMap((child) => [
    localName.call(child),
    ...childElements(child, 20).map((part) => `${localName.call(child)} ${localName.call(part)}`),
  ]);
  return [...new Set(parts)].sort();
}

/** 0 for prose, and for what has too few parts. */
export function shapeOf(element: Element): number {
  const parts = partsOf(element);
  const isProse =
    element instanceof HTMLParagraphElement ||
    parts.every((part) => /(?:^| )(?:p|a|b|i|em|strong|br)$/.test(part));
  return parts.length < MIN_SHAPE_PARTS || isProse ? 0 : hashOf(parts.join());
}
