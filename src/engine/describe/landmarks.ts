import { candidatesFor } from '../selectors/candidates';
import type { NamedNode } from '../selectors/parts';
import { CHROME } from '../signals/names';
import type { Page } from '../signals/page';
import { childrenOf } from '../snapshot/snapshot';
import { downwards } from '../snapshot/traverse';
import type { Category, Verdict } from '../verdict';

/** A part of a page's frame that is worth skipping on the site's next page. */
export interface Landmark {
  node: number;
  elements: number;
  words: number;
  /** For the page to try, in this order. */
  selectors: string[];
}

const MAX_LANDMARKS = 16;
/** Finding a smaller block again costs more than reading it. */
const MIN_ELEMENTS = 20;
/** Only these are hidden unread. A list of teasers is the content of some other page. */
const FRAME = new Set<Category>(['header', 'navigation', 'sidebar', 'footer']);

function namedNodeOf(page: Page, node: number): NamedNode {
  const parent = page.parent[node];
  return {
    tag: page.tag[node],
    classes: page.classes[node],
    id: page.id[node],
    parent: () => (parent < 0 ? null : namedNodeOf(page, parent)),
    children: () => childrenOf(page, node).map((child) => namedNodeOf(page, child)),
    ordinal: () =>
      childrenOf(page, parent).filter((kin) => kin <= node && page.tag[kin] === page.tag[node])
        .length,
  };
}

function outermostChrome(page: Page): number[] {
  const nodes: number[] = [];
  downwards(page.size, (node) => {
    const elements = page.end[node] - node;
    if (elements < MIN_ELEMENTS) return page.end[node];
    if (!(page.hints[node] & CHROME) || elements >= 0.9 * page.size) return node + 1;
    nodes.push(node);
    return page.end[node];
  });
  return nodes;
}

/** Largest first: the frame that Focus hides or, given `null` at Calm, the one that the markup names. */
export function findLandmarks(page: Page, focus: Verdict[] | null): Landmark[] {
  const nodes = focus?.flatMap(({ node, category }) => (FRAME.has(category) ? node : []));
  return (nodes ?? outermostChrome(page))
    .map((node) => ({ node, elements: page.end[node] - node, words: Math.round(page.words[node]) }))
    .sort((a, b) => b.elements - a.elements)
    .slice(0, MAX_LANDMARKS)
    .map((landmark) => ({
      ...landmark,
      selectors: candidatesFor(namedNodeOf(page, landmark.node), []).flatMap((series) => [
        ...series,
      ]),
    }));
}
