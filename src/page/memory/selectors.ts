import { MAX_SELECTOR_LENGTH } from '../../core/cache/limits';
import { isLastingName, stablePartOf } from '../../core/cache/stable-names';
import type { Blocks } from '../blocks';
import {
  childElements,
  getAttribute,
  getAttributeNames,
  lineageOf,
  localName,
  selectAll,
} from '../dom';
import { AD_ATTRIBUTE } from '../read-element';
import { isEmpty } from './contents';

const MAX_CLASSES = 2;
const DEPTHS = [2, 4];
const MAX_MATCHES = 200;
const found = new WeakMap<Element, string[]>();

function namesOf(element: Element, attribute: 'class' | 'id'): string[] {
  return (getAttribute.call(element, attribute) ?? '').split(/\s+/).filter(isLastingName);
}

function tagOf(element: Element): string {
  const tag = localName.call(element);
  return /^[a-z][a-z\d-]*$/.test(tag) ? tag : '*';
}

function writtenClassesOf(element: Element): string {
  const selectors = namesOf(element, 'class').flatMap((name) => {
    const stable = stablePartOf(name);
    return stable === name ? `.${name}` : stable ? `[class*="${stable}"]` : [];
  });
  return selectors.slice(0, MAX_CLASSES).join('');
}

/** Loosest first: the tail of an id is often a counter or a random word. */
function writtenIdsOf(element: Element): string[] {
  const [id = ''] = namesOf(element, 'id');
  const stable = stablePartOf(id);
  if (!stable) return [];
  const stem = /^.*[a-z].*[-_]/i.exec(stable)?.[0];
  const exact = stable === id ? `#${id}` : `[id^="${stable}"]`;
  return stem ? [`[id^="${stem}"]`, exact] : [exact];
}

function writtenNameOf(element: Element): string {
  return tagOf(element) + (writtenClassesOf(element) || (writtenIdsOf(element).at(0) ?? ''));
}

function literalNameOf(element: Element): string {
  const classes = namesOf(element, 'class')
    .slice(0, MAX_CLASSES)
    .map((name) => `.${name}`);
  return (
    tagOf(element) +
    (classes.join('') ||
      (namesOf(element, 'id')
        .map((id) => `#${id}`)
        .at(0) ??
        ''))
  );
}

/** What marks a nameless slot before it is filled: an ad-serving attribute, or the height that it reserves. */
function marksOf(element: Element): string[] {
  const names = getAttributeNames
    .call(element)
    .filter((name) => isLastingName(name) && AD_ATTRIBUTE.test(name));
  const style = getAttribute.call(element, 'style') ?? '';
  const reserves = /^[\w :;.-]{1,80}$/.test(style) && style.includes('height');
  return [...names.map((name) => `[${name}]`), ...(reserves ? [`[style="${style}"]`] : [])];
}

function ordinalOf(element: Element): string {
  const tag = localName.call(element);
  const kin = childElements(lineageOf(element)[1]).filter((other) => localName.call(other) === tag);
  return `:nth-of-type(${kin.indexOf(element) + 1})`;
}

/** Each subject under ever more of its ancestors. */
function* pathsTo(element: Element, subjects: string[], nameOf = writtenNameOf): Generator<string> {
  // A body's classes say which page it is.
  const ancestors = lineageOf(element)
    .slice(1, Math.max(...DEPTHS))
    .map((ancestor) =>
      /^(?:body|html)$/.test(tagOf(ancestor)) ? tagOf(ancestor) : nameOf(ancestor),
    );
  for (const subject of subjects)
    for (const depth of DEPTHS)
      yield [...ancestors.slice(0, depth - 1).reverse(), subject].join(' > ');
}

/** Alternatives, each a series of ever narrower selectors. */
function candidatesFor(element: Element): Iterable<string>[] {
  const tag = tagOf(element);
  const [classes, ids] = [writtenClassesOf(element), writtenIdsOf(element)];
  const named = [...(classes ? [classes] : []), ...ids.map((id) => classes + id)].map(
    (name) => tag + name,
  );
  const children = childElements(element).filter(
    (child) => !/^(?:script|style|br)$/.test(tagOf(child)),
  );
  const holding = children
    .slice(0, 2)
    .map((child) => `:has(> ${writtenNameOf(child)})`)
    .join('');
  const subject = named.at(0) ?? tag;
  const isLandmark = /^(?:header|footer|nav|aside)$/.test(tag);
  const structural = [
    ...(isLandmark ? [subject] : []),
    ...(holding ? [subject + holding] : []),
    subject + ordinalOf(element),
  ];
  if (named.length > 0) return [pathsTo(element, [...named, ...structural])];
  // A generated name may last until the site's next release or only for this load, so other ways are kept too.
  const literal = literalNameOf(element);
  return [
    pathsTo(element, literal === tag ? [] : [literal], literalNameOf),
    pathsTo(
      element,
      marksOf(element).map((mark) => tag + mark),
    ),
    pathsTo(element, structural),
  ];
}

function findSelectors(element: Element, accepts: (matches: Element[]) => boolean): string[] {
  if (element.getRootNode() !== document) return [];
  return candidatesFor(element).flatMap((series) => {
    for (const selector of series) {
      if (selector.length > MAX_SELECTOR_LENGTH) continue;
      const matches = selectAll(document.documentElement, selector);
      if (matches.length <= MAX_MATCHES && matches.includes(element) && accepts(matches))
        return [selector];
    }
    return [];
  });
}

/** Selectors that find this block on a later visit, and on this page nothing that is not noise. */
export function selectorsOf(element: Element, blocks: Blocks): string[] {
  const isNoise = (match: Element): boolean => blocks.get(match)?.level === 'calm';
  const selectors =
    found.get(element) ??
    findSelectors(element, (matches) =>
      // An empty box is a slot that has not loaded yet only if its name says so.
      matches.every(
        (match) =>
          isNoise(match) || (writtenNameOf(match) === writtenNameOf(element) && isEmpty(match)),
      ),
    );
  found.set(element, selectors);
  return selectors;
}

export function noteSelector(element: Element, selector: string): void {
  found.set(element, [selector]);
}

export function forgetSelectors(element: Element): void {
  found.delete(element);
}

export function soleSelectorOf(element: Element): string | undefined {
  return findSelectors(element, (matches) => matches.length === 1).at(0);
}
