import type { Step } from '../../storage/rules/rule';
import { lengthOf } from './identity';

export type Tree = Document | ShadowRoot;

/** The elements that a step's selectors propose. None of them is the block for that alone. */
export interface Candidates {
  all: Element[];
  named: Set<Element>;
  placed: Set<Element>;
}

/** Many blocks share a shorter text, such as "Advertisement". */
export const MIN_TELLING_LENGTH = 16;
/** Up to this length a text may be a caption or a label. */
export const SHORT_LENGTH = 150;

const MAX_CANDIDATES = 2000;
const MAX_GROWTH = 3;

export function select(tree: Tree, selector: string): Element[] {
  try {
    return [...tree.querySelectorAll(selector)].slice(0, MAX_CANDIDATES);
  } catch {
    // A backup can be edited by hand. One broken rule must not stop the cleaning.
    return [];
  }
}

export function candidatesOf(trees: Tree[], { named, position, kin }: Step): Candidates {
  const [byTag, byName, byPlace] = [[kin], named, [position]].map((selectors) =>
    trees.flatMap((tree) => selectors.flatMap((selector) => select(tree, selector))),
  );
  return {
    all: [...new Set([...byTag, ...byName, ...byPlace])],
    named: new Set(byName),
    placed: new Set(byPlace),
  };
}

/** The one element, or none if there are several. */
export function sole(elements: Element[]): Element[] {
  return elements.length === 1 ? elements : [];
}

export function hasOutgrown(element: Element, { length }: Step): boolean {
  return lengthOf(element) > Math.max(SHORT_LENGTH, MAX_GROWTH * length);
}
