import { candidatesFor } from '../../engine/selectors/candidates';
import { writtenNameOf } from '../../engine/selectors/parts';
import { isLastingName } from '../../engine/selectors/stable-names';
import { AD_ATTRIBUTE } from '../../engine/snapshot/ad-attributes';
import { MAX_SELECTOR_LENGTH } from '../../storage/site-record/limits';
import { getAttribute, getAttributeNames, selectAll } from './dom';
import { isEmpty } from './is-empty';
import { namedNodeOf } from './named-node';

const MAX_MATCHES = 200;
const found = new WeakMap<Element, string[]>();

/** What marks a nameless slot before it is filled: an ad-serving attribute, or the height that it reserves. */
function marksOf(element: Element): string[] {
  const names = getAttributeNames
    .call(element)
    .filter((name) => name.startsWith('data-') && isLastingName(name) && AD_ATTRIBUTE.test(name));
  const style = getAttribute.call(element, 'style') ?? '';
  const reserves = style.includes('height') && /^[\w :;.-]{1,80}$/.test(style);
  return [...names.map((name) => `[${name}]`), ...(reserves ? [`[style="${style}"]`] : [])];
}

/** The first of a series that finds the element, and with it only what `accepts` allows. */
export function firstFitting(
  element: Element,
  series: Iterable<string>,
  accepts: (match: Element) => boolean = () => false,
): string | undefined {
  if (!element.isConnected || element.getRootNode() !== document) return undefined;
  for (const selector of series) {
    const matches =
      selector.length > MAX_SELECTOR_LENGTH ? [] : selectAll(document.documentElement, selector);
    const fits =
      matches.length <= MAX_MATCHES &&
      matches.includes(element) &&
      matches.every((match) => match === element || accepts(match));
    if (fits) return selector;
  }
  return undefined;
}

/** Selectors that find this block on a later visit, and on this page nothing that is not noise. */
export function selectorsOf(element: Element, isNoise: (match: Element) => boolean): string[] {
  const node = namedNodeOf(element);
  // An empty box is a slot that has not loaded yet only if its name says so.
  const accepts = (match: Element): boolean =>
    isNoise(match) || (writtenNameOf(namedNodeOf(match)) === writtenNameOf(node) && isEmpty(match));
  const selectors =
    found.get(element) ??
    candidatesFor(node, marksOf(element)).flatMap(
      (series) => firstFitting(element, series, accepts) ?? [],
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
