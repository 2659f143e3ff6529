import { hashOf } from '../../common/hash';
import {
  literalNameOf,
  ordinalOf,
  pathsTo,
  tagOf,
  writtenSubjectsOf,
} from '../../engine/selectors/parts';
import type { Rule, Step } from '../../storage/rules/rule';
import { MAX_SELECTOR_LENGTH } from '../../storage/site-record/limits';
import { childElements, getAttribute, isPageElement, localName, selectAll } from './dom';
import { namedNodeOf } from './named-node';
import { shadowRootOf } from './shadow-root';

type Tree = Document | ShadowRoot;

const NO_TEXT = hashOf('');
/** With fewer parts than this, like a plain paragraph, one element has the shape of any other. */
const MIN_SHAPE_PARTS = 2;
const MIN_PROSE_LENGTH = 150;
const MAX_GROWTH = 3;
const MAX_KIN = 2000;

function select(tree: Tree, selector: string): Element[] {
  try {
    return [...tree.querySelectorAll(selector)];
  } catch {
    // A backup can be edited by hand. One broken rule must not stop the cleaning.
    return [];
  }
}

function lengthOf(element: Element): number {
  return (element.textContent ?? '').trim().length;
}

/** The start of its text without digits; with no text, of what it shows or links to. */
function textHashOf(element: Element): number {
  const text = (element.textContent ?? '')
    .slice(0, 1000)
    .replace(/[\s\d]+/g, ' ')
    .trim();
  if (text) return hashOf(text.slice(0, 60));
  const addresses = [element, ...selectAll(element, '[src], [href]').slice(0, 3)].map(
    (part) => getAttribute.call(part, 'src') ?? getAttribute.call(part, 'href') ?? '',
  );
  return hashOf(addresses.map((address) => address.split('?', 1)[0].slice(-200)).join(''));
}

/** The kinds of element in its first two levels. */
function shapeOf(element: Element): number {
  const children = childElements(element).slice(0, 20);
  const parts = children.flatMap((child) => [
    localName.call(child),
    ...childElements(child)
      .slice(0, 20)
      .map((part) => `${localName.call(child)} ${localName.call(part)}`),
  ]);
  const isProse =
    element instanceof HTMLParagraphElement ||
    parts.every((part) => /(?:^| )(?:p|a|b|i|em|strong|br)$/.test(part));
  const kinds = [...new Set(parts)].sort();
  return kinds.length < MIN_SHAPE_PARTS || isProse ? 0 : hashOf(kinds.join());
}

function stepTo(element: Element): Step {
  const tree = element.getRootNode() as Tree;
  const node = namedNodeOf(element);
  const tag = tagOf(node);
  const isSole = (selector: string): boolean => {
    const matches = selector.length <= MAX_SELECTOR_LENGTH ? select(tree, selector) : [];
    return matches.length === 1 && matches[0] === element;
  };
  const literal = literalNameOf(node);
  const isSelfNamed = /^(?:header|footer|nav|aside)$|-/.test(tag);
  const named = [
    pathsTo(node, [...writtenSubjectsOf(node), ...(isSelfNamed ? [tag] : [])]),
    pathsTo(node, literal === tag ? [] : [literal], literalNameOf),
  ].flatMap((series) => [...series].find(isSole) ?? []);
  const [, position] = pathsTo(
    node,
    [tag + ordinalOf(node)],
    (ancestor) => tagOf(ancestor) + ordinalOf(ancestor),
  );
  const [kin] = pathsTo(node, [tag], tagOf);
  return {
    named: [...new Set(named)],
    position,
    kin,
    text: textHashOf(element),
    shape: shapeOf(element),
    length: lengthOf(element),
  };
}

/** The way to an element from the document, through its shadow hosts. */
export function stepsTo(element: Element): Step[] {
  const tree = element.getRootNode();
  return [...(tree instanceof ShadowRoot ? stepsTo(tree.host) : []), stepTo(element)];
}

/** Position alone may keep an element, or lead into one, but hides only one that shows nothing of its own. */
function follow(tree: Tree, step: Step, trustsPosition: boolean): Element[] {
  const hasText = (element: Element): boolean => textHashOf(element) === step.text;
  const hasShape = (element: Element): boolean =>
    step.shape !== 0 && shapeOf(element) === step.shape;
  const isMuchLonger = (element: Element): boolean =>
    lengthOf(element) > Math.max(MIN_PROSE_LENGTH, MAX_GROWTH * step.length);
  for (const selector of step.named) {
    // A name that was unique on one page can be that of every paragraph on the next.
    const matches = select(tree, selector)
      .slice(0, MAX_KIN)
      .filter((element) => !isMuchLonger(element) || shapeOf(element) !== 0);
    const alike =
      matches.length === 1
        ? matches
        : matches.filter((element) => hasText(element) || hasShape(element));
    if (alike.length > 0) return alike;
  }
  const placed = select(tree, step.position);
  if (placed.some(hasText)) return placed.filter(hasText);
  const moved =
    step.text === NO_TEXT ? [] : select(tree, step.kin).slice(0, MAX_KIN).filter(hasText);
  // An element and its wrappers have one text, so the shape tells them apart.
  const shaped =
    moved.length > 1 ? moved.filter((element) => shapeOf(element) === step.shape) : moved;
  if (shaped.length === 1) return shaped;
  return placed.filter(
    (element) => !isMuchLonger(element) && (trustsPosition || hasShape(element)),
  );
}

function locate({ steps, action }: Rule): Element[] {
  let trees: Tree[] = [document];
  for (const step of steps.slice(0, -1))
    trees = trees
      .flatMap((tree) => follow(tree, step, true))
      .flatMap((host) => shadowRootOf(host, true) ?? []);
  return trees.flatMap((tree) => follow(tree, steps[steps.length - 1], action === 'keep'));
}

/** What the rules say of this page's elements. Of two rules for one element, the later wins. */
export function matchRules(rules: Rule[]): Map<Element, Rule['action']> {
  return new Map(
    rules.flatMap((rule) =>
      locate(rule).flatMap((element) =>
        isPageElement(element) ? [] : [[element, rule.action] as const],
      ),
    ),
  );
}
