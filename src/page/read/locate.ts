import { localName } from './dom';
import { currentRoute } from './route';
import { shadowRootOf } from './shadow-root';
import { MAX_PAGE_LENGTH } from '../../storage/rules/key';
import type { Rule, Step } from '../../storage/rules/rule';
import { candidatesOf, select, type Tree } from './candidates';
import { findBlock } from './find-block';
import { findEarlierBlock } from './find-earlier-block';
import { shapeOf, TRACKING_PARAMETER } from './identity';

/** The page in the tab, or one that was fetched. */
export interface Located {
  document: Document;
  location: Pick<URL, 'pathname' | 'search' | 'hash'>;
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

/** Where it has no class to go by, those of its shape. */
function findAlike(tree: Tree, { kind, kin, shape }: Step): Element[] {
  const selector = kind ?? kin;
  const all = select(tree, selector);
  return selector.includes('>') ? all.filter((element) => shapeOf(element) === shape) : all;
}

/** The hosts that the surest of its selectors finds. */
function findHosts(tree: Tree, { named, position, kind }: Step, { scope }: Rule): Element[] {
  const selectors = [...(scope === 'alike' && kind ? [kind] : []), ...named, position];
  return selectors.map((selector) => select(tree, selector)).find(({ length }) => length) ?? [];
}

/** The trees that may hold a rule's block. Where it is known by what it holds, any host of the kind will do. */
export function treesOf(rule: Rule, document: Document): Tree[] {
  const isByContent = rule.scope !== 'alike' && rule.steps.at(-1)?.content !== undefined;
  let trees: Tree[] = [document];
  for (const step of rule.steps.slice(0, -1)) {
    const hosts = isByContent
      ? candidatesOf(trees, step).all
      : trees.flatMap((tree) => findHosts(tree, step, rule));
    trees = hosts.flatMap((host) => shadowRootOf(host, true) ?? []);
  }
  return trees;
}

function find(trees: Tree[], step: Step, rule: Rule): Element[] {
  if (rule.scope === 'alike') return trees.flatMap((tree) => findAlike(tree, step));
  const candidates = candidatesOf(trees, step);
  return step.content === undefined
    ? findEarlierBlock(candidates, step, rule)
    : findBlock(trees, candidates, step, rule);
}

/** The elements of this page that a rule means. None, if it cannot tell. */
export function locate(rule: Rule, located: Located = window): Element[] {
  if (!isForThisPage(rule, located)) return [];
  return find(treesOf(rule, located.document), rule.steps[rule.steps.length - 1], rule).filter(
    (element) => !/^(?:html|body)$/.test(localName.call(element)),
  );
}

/** What the rules say of this page's elements. Of two rules for one element, the later wins. */
export function matchRules(rules: Rule[], located?: Located): Map<Element, Rule> {
  return new Map(
    rules.flatMap((rule) => locate(rule, located).map((element) => [element, rule] as const)),
  );
}
