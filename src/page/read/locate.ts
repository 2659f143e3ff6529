import { localName } from './dom';
import { currentRoute } from './route';
import { shadowRootOf } from './shadow-root';
import { MAX_PAGE_LENGTH } from '../../storage/rules/key';
import type { Rule, Step } from '../../storage/rules/rule';
import {
  BY_NAME,
  lengthOf,
  MIN_PROSE_LENGTH,
  NO_TEXT,
  roleOf,
  shapeOf,
  startHashOf,
  titleOf,
  wholeHashOf,
} from './identity';

export type Tree = Document | ShadowRoot;

/** The page in the tab, or one that was fetched. */
export interface Located {
  document: Document;
  location: Pick<URL, 'pathname' | 'search' | 'hash'>;
}

const MAX_GROWTH = 3;
const MAX_CANDIDATES = 2000;
/** Many blocks share a shorter text, such as "Advertisement". */
const MIN_TELLING_LENGTH = 16;
const TRACKING_PARAMETER = /^(?:utm_\w+|fbclid|gclid|msclkid)=/;

export function select(tree: Tree, selector: string): Element[] {
  try {
    return [...tree.querySelectorAll(selector)];
  } catch {
    // A backup can be edited by hand. One broken rule must not stop the cleaning.
    return [];
  }
}

/** The query counts, since many forums tell their threads apart by it. */
export function currentPage({ location }: Located = window): string {
  const query = location.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !TRACKING_PARAMETER.test(pair))
    .join('&');
  return (currentRoute(location) + (query && `?${query}`)).slice(0, MAX_PAGE_LENGTH);
}

export function isForThisPage({ scope, page }: Rule, located?: Located): boolean {
  return scope !== 'page' || page === currentPage(located);
}

/** A name or a place only proposes an element. Its text or its role must say that it is the same block. */
function findBlock(tree: Tree, step: Step, { label, scope }: Rule): Element[] {
  const { whole, role, shape, text, length } = step;
  const candidates = (selector: string): Element[] =>
    select(tree, selector).slice(0, MAX_CANDIDATES);
  const hasText = (element: Element): boolean =>
    (text !== NO_TEXT || scope === 'page') &&
    startHashOf(element) === text &&
    (whole === undefined || wholeHashOf(element) === whole);
  const fits = (element: Element): boolean =>
    lengthOf(element) <= Math.max(MIN_PROSE_LENGTH, MAX_GROWTH * length);
  function hasTitle(element: Element): boolean {
    if (role !== undefined && role <= BY_NAME) return false;
    // A rule without a role has an excerpt for its label, which starts with the title.
    const title = titleOf(element);
    const own = title && (role !== undefined || label.startsWith(title)) ? roleOf(element) : 0;
    return own > BY_NAME && own === (role ?? own);
  }

  for (const selector of step.named) {
    const matches = candidates(selector);
    const same = matches.filter((element) => hasText(element) || hasTitle(element));
    if (same.length > 0) return same;
    const isNamed = matches.length === 1 && (role ?? BY_NAME) === BY_NAME;
    if (isNamed && roleOf(matches[0]) === BY_NAME && (fits(matches[0]) || shapeOf(matches[0])))
      return matches;
  }
  const isTitled = (element: Element): boolean =>
    shapeOf(element) === shape && fits(element) && hasTitle(element);
  const placed = candidates(step.position).filter(
    (element) => hasText(element) || isTitled(element),
  );
  if (placed.length > 0) return placed;
  const isTelling = length >= MIN_TELLING_LENGTH || (length === 0 && text !== NO_TEXT);
  const moved = candidates(step.kin).filter(
    (element) => (isTelling && hasText(element)) || isTitled(element),
  );
  // An element and its wrappers have one text, so the shape tells them apart.
  const shaped = moved.length > 1 ? moved.filter((element) => shapeOf(element) === shape) : moved;
  return shaped.length === 1 ? shaped : [];
}

/** Where it has no class to go by, those of its shape. */
function findAlike(tree: Tree, { kind, kin, shape }: Step): Element[] {
  const selector = kind ?? kin;
  const all = select(tree, selector).slice(0, MAX_CANDIDATES);
  return selector.includes('>') ? all.filter((element) => shapeOf(element) === shape) : all;
}

/** Any host of the kind will do, since what the rule means lies inside it. */
function findHosts(tree: Tree, { named, position, kind }: Step, { scope }: Rule): Element[] {
  const selectors = [...(scope === 'alike' && kind ? [kind] : []), ...named, position];
  return selectors.map((selector) => select(tree, selector)).find(({ length }) => length) ?? [];
}

/** The elements of this page that a rule means. None, if it cannot tell. */
export function locate(rule: Rule, located: Located = window): Element[] {
  if (!isForThisPage(rule, located)) return [];
  const { steps, scope } = rule;
  let trees: Tree[] = [located.document];
  for (const step of steps.slice(0, -1))
    trees = trees
      .flatMap((tree) => findHosts(tree, step, rule))
      .flatMap((host) => shadowRootOf(host, true) ?? []);
  const last = steps[steps.length - 1];
  return trees
    .flatMap((tree) => (scope === 'alike' ? findAlike(tree, last) : findBlock(tree, last, rule)))
    .filter((element) => !/^(?:html|body)$/.test(localName.call(element)));
}

/** What the rules say of this page's elements. Of two rules for one element, the later wins. */
export function matchRules(rules: Rule[], located?: Located): Map<Element, Rule> {
  return new Map(
    rules.flatMap((rule) => locate(rule, located).map((element) => [element, rule] as const)),
  );
}
