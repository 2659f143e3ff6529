import { MAX_SELECTOR_LENGTH } from '../../storage/site-record/limits';
import { childElements, selectAll } from './dom';
import { isEmpty } from './is-empty';
import {
  literalNameOf,
  marksOf,
  ordinalOf,
  pathsTo,
  tagOf,
  writtenNameOf,
  writtenSubjectsOf,
} from './selector-parts';

const MAX_MATCHES = 200;
const found = new WeakMap<Element, string[]>();

/** Alternatives, each a series of ever narrower selectors. */
function candidatesFor(element: Element): Iterable<string>[] {
  const tag = tagOf(element);
  const named = writtenSubjectsOf(element);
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
  if (!element.isConnected || element.getRootNode() !== document) return [];
  return candidatesFor(element).flatMap((series) => {
    for (const selector of series) {
      const matches =
        selector.length > MAX_SELECTOR_LENGTH ? [] : selectAll(document.documentElement, selector);
      if (matches.length <= MAX_MATCHES && matches.includes(element) && accepts(matches))
        return selector;
    }
    return [];
  });
}

/** Selectors that find this block on a later visit, and on this page nothing that is not noise. */
export function selectorsOf(element: Element, isNoise: (match: Element) => boolean): string[] {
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
