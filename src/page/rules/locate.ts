import { MAX_SELECTOR_LENGTH } from '../../core/cache/limits';
import { hashOf } from '../../core/hash';
import type { Rule, Step } from '../../core/rules/rule';
import { childElements, localName } from '../dom';
import { literalNameOf, ordinalOf, pathsTo, tagOf, writtenSubjectsOf } from '../selector-parts';
import { shadowRootOf } from '../shadow-root';

type Tree = Document | ShadowRoot;

const NO_TEXT = hashOf('');
/** With fewer parts than this, like a plain paragraph, one element has the shape of any other. */
const MIN_SHAPE_PARTS = 2;

function select(tree: Tree, selector: string): Element[] {
  try {
    return [...tree.querySelectorAll(selector)];
  } catch {
    // A backup can be edited by hand. One broken rule must not stop the cleaning.
    return [];
  }
}

function textHashOf(element: Element): number {
  return hashOf(
    (element.textContent ?? '')
      .slice(0, 1000)
      .replace(/[\s\d]+/g, ' ')
      .trim()
      .slice(0, 60),
  );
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
  const tag = tagOf(element);
  const isSole = (selector: string): boolean => {
    const matches = selector.length <= MAX_SELECTOR_LENGTH ? select(tree, selector) : [];
    return matches.length === 1 && matches[0] === element;
  };
  const literal = literalNameOf(element);
  const isSelfNamed = /^(?:header|footer|nav|aside)$|-/.test(tag);
  const named = [
    pathsTo(element, [...writtenSubjectsOf(element), ...(isSelfNamed ? [tag] : [])]),
    pathsTo(element, literal === tag ? [] : [literal], literalNameOf),
  ].flatMap((series) => [...series].find(isSole) ?? []);
  const [, position] = pathsTo(
    element,
    [tag + ordinalOf(element)],
    (ancestor) => tagOf(ancestor) + ordinalOf(ancestor),
  );
  const [kin] = pathsTo(element, [tag], tagOf);
  return {
    named: [...new Set(named)],
    position,
    kin,
    text: textHashOf(element),
    shape: shapeOf(element),
  };
}

/** The way to an element from the document, through its shadow hosts. */
export function stepsTo(element: Element): Step[] {
  const tree = element.getRootNode();
  return [...(tree instanceof ShadowRoot ? stepsTo(tree.host) : []), stepTo(element)];
}

/** Position alone may keep an element, or lead into one, but never hides one. */
function follow(
  tree: Tree,
  { named, position, kin, text, shape }: Step,
  trustsPosition: boolean,
): Element[] {
  for (const selector of named) {
    const matches = select(tree, selector);
    if (matches.length > 0) return matches;
  }
  const placed = select(tree, position);
  const hasText = (element: Element): boolean => textHashOf(element) === text;
  const same = placed.filter(
    (element) => hasText(element) && (text !== NO_TEXT || shapeOf(element) === shape),
  );
  if (same.length > 0) return same;
  const moved = text === NO_TEXT ? [] : select(tree, kin).slice(0, 2000).filter(hasText);
  // An element and its wrappers have one text, so the shape tells them apart.
  const shaped = moved.length > 1 ? moved.filter((element) => shapeOf(element) === shape) : moved;
  if (shaped.length === 1) return shaped;
  return placed.filter((element) => trustsPosition || (shape !== 0 && shapeOf(element) === shape));
}

export function locate({ steps, action }: Rule): Element[] {
  let trees: Tree[] = [document];
  for (const step of steps.slice(0, -1))
    trees = trees
      .flatMap((tree) => follow(tree, step, true))
      .flatMap((host) => shadowRootOf(host, true) ?? []);
  return trees.flatMap((tree) => follow(tree, steps[steps.length - 1], action === 'keep'));
}
