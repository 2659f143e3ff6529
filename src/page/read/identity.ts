// A block is known by what it holds. The hashes are stored in rules, so what they are made of cannot change.
import { hashOf } from '../../common/hash';
import { writtenNameOf } from '../../engine/selectors/parts';
import { stablePartOf } from '../../engine/selectors/stable-names';
import { backdropOf } from './backdrop';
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
/** How far above a part of a tile its list may lie. */
const LIST_DEPTH = 5;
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

function classesOf(element: Element): string[] {
  return getAttribute.call(element, 'class')?.match(/\S+/g) ?? [];
}

function listAround(element: Element): Element {
  let outer = element;
  for (let level = 0; level < LIST_DEPTH; level++) outer = parentOf(outer) ?? outer;
  return outer;
}

/** Items of one list, or their like parts. Their names may say only where each stands, as `tile-first` does. */
export function arePeers(one: Element, other: Element): boolean {
  if (one === other || localName.call(one) !== localName.call(other)) return false;
  const [own, others] = [classesOf(one), classesOf(other)];
  const isAlike = own.length + others.length === 0 || own.some((name) => others.includes(name));
  return isAlike && listAround(one) === listAround(other);
}

/** Those with no peer among them. They are grouped first, since a page may have hundreds of blank copies. */
export function withoutPeers(copies: Element[]): Set<Element> {
  const lists = new Map<Element, Element[]>();
  for (const copy of copies) {
    const list = listAround(copy);
    lists.set(list, [...(lists.get(list) ?? []), copy]);
  }
  return new Set(
    [...lists.values()].flatMap((near) =>
      near.filter((copy) => !near.some((other) => arePeers(copy, other))),
    ),
  );
}

/** A hash for each copy. */
type Distinction = (copies: Element[]) => number[];

function byAncestors(hash: (ancestor: Element) => number): Distinction[] {
  return Array.from({ length: MAX_ANCESTORS }, (_, level) => (copies) => {
    const ancestors = copies.map((copy) => lineageOf(copy).at(level + 1) ?? copy);
    // Above their list, all copies share one.
    const hashes = new Map([...new Set(ancestors)].map((ancestor) => [ancestor, hash(ancestor)]));
    return ancestors.map((ancestor) => hashes.get(ancestor) ?? 0);
  });
}

function byName(nameOf: (copy: Element) => string): Distinction {
  return (copies) => {
    const lone = withoutPeers(copies);
    return copies.map((copy) => (lone.has(copy) ? hashOf(nameOf(copy)) : 0));
  };
}

/** Ways to tell apart blocks that hold the same, surest first. A rule stores the index of its own. */
export const DISTINCTIONS: Distinction[] = [
  (copies) => copies.map(exactHashOf),
  byName((copy) => writtenNameOf({ ...namedNodeOf(copy), id: '' }) + ownIdOf(copy)),
  ...byAncestors(contentHashOf),
  ...byAncestors(exactHashOf),
  byName((copy) => getAttribute.call(copy, 'id') ?? ''),
  ...byAncestors((ancestor) => hashOf(contentHashOf(ancestor) + backdropOf(ancestor))),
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
