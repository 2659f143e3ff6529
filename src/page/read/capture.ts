import type { Work } from '../../engine/slices';
import { emptySnapshot, type PageMeta, type Snapshot } from '../../engine/snapshot/snapshot';
import { Trait, traitsOfTag } from '../../engine/snapshot/traits';
import { firstChild, localName, nextSibling, nodeType, parentNode } from './dom';
import { textOfFrame } from './frame-texts';
import { readElement } from './read-element';
import { shadowRootOf } from './shadow-root';

export interface Capture {
  snapshot: Snapshot;
  /** The element behind each node of the snapshot. */
  elements: Element[];
  shadowRoots: ShadowRoot[];
  /** Empty custom elements that the page has not defined yet. */
  undefinedHosts: Element[];
  nodesVisited: number;
  skipped: Skipped | null;
}

/** Blocks that are captured as empty leaves. */
export type Skipped = Pick<ReadonlySet<Element>, 'has' | 'size'>;

/** An element whose children are being walked: a chain of siblings, or a slot's assigned nodes. */
interface Frame {
  node: number;
  next: Node | null;
  assigned: Node[] | null;
}

const NODES_PER_SLICE = 512;
const NOT_BLANK = /\S/;

function enter(result: Capture, stack: Frame[], element: Element, parent: number): void {
  const { snapshot } = result;
  const tag = localName.call(element);
  const tagTraits = traitsOfTag(tag);
  if (tagTraits & Trait.Ignored && parent >= 0) return;
  const node = result.elements.push(element) - 1;
  const traits = readElement(snapshot, element, tag, tagTraits);
  snapshot.parent.push(parent);
  snapshot.end.push(node + 1);
  snapshot.runFrom.push(snapshot.runs.length);
  snapshot.runTo.push(snapshot.runs.length);
  if (result.skipped?.has(element)) {
    snapshot.traits[node] =
      Trait.Concealed | Trait.Opaque | Trait.Incomplete | (traits & Trait.Block);
    return;
  }
  const frameText = traits & Trait.Frame ? textOfFrame(element) : undefined;
  if (frameText) {
    snapshot.runTo[node] = snapshot.runs.push(frameText);
    snapshot.runParent.push(node);
  }
  if (traits & (Trait.Opaque | Trait.Ignored)) return;

  let next: Node | null = firstChild.call(element);
  let assigned: Node[] | null = null;
  if (traits & Trait.Container || next === null) {
    const isCustom = tagTraits === Trait.Container;
    const root = shadowRootOf(element, isCustom || (next === null && tag === 'div'));
    if (root) {
      result.shadowRoots.push(root);
      next = root.firstChild;
    } else if (isCustom && next === null && !element.matches(':defined')) {
      result.undefinedHosts.push(element);
    }
  }
  if (tag === 'slot' && element instanceof HTMLSlotElement) {
    const nodes = element.assignedNodes().reverse();
    if (nodes.length > 0) [next, assigned] = [nodes.pop() ?? null, nodes];
  }
  if (next) stack.push({ node, next, assigned });
}

function walk(result: Capture, stack: Frame[]): void {
  const { snapshot } = result;
  for (let step = 0; step < NODES_PER_SLICE && stack.length > 0; step++) {
    const frame = stack[stack.length - 1];
    const current = frame.next;
    if (current === null) {
      snapshot.end[frame.node] = result.elements.length;
      snapshot.runTo[frame.node] = snapshot.runs.length;
      stack.pop();
      continue;
    }
    frame.next = frame.assigned ? (frame.assigned.pop() ?? null) : nextSibling.call(current);
    result.nodesVisited++;
    const type = nodeType.call(current);
    if (type === 1) {
      enter(result, stack, current as Element, frame.node);
    } else if (type === 3) {
      const text = (current as Text).data;
      if (NOT_BLANK.test(text)) {
        snapshot.runs.push(text);
        snapshot.runParent.push(frame.node);
      }
    }
  }
}

export class PageTooLarge extends Error {}

/** Real pages stay under a tenth of this. */
export const MAX_ELEMENTS = 250_000;

/** One iterative walk of the tree as rendered, through shadow roots and slots. It forces no layout. */
export function* capture(root: Element, meta: PageMeta, skipped?: Skipped): Work<Capture> {
  const result: Capture = {
    snapshot: emptySnapshot(meta),
    elements: [],
    shadowRoots: [],
    undefinedHosts: [],
    nodesVisited: 1,
    skipped: skipped?.size ? skipped : null,
  };
  const stack: Frame[] = [];
  enter(result, stack, root, -1);
  for (;;) {
    walk(result, stack);
    if (stack.length === 0) return result;
    if (result.elements.length > MAX_ELEMENTS)
      throw new PageTooLarge(`The page has more than ${MAX_ELEMENTS} elements.`);
    const parents = stack.map(({ next }) => next && parentNode.call(next));
    yield;
    // The page may have moved the node that we meant to resume at, and its siblings are then lost.
    stack.forEach((frame, depth) => {
      if (!frame.next || parentNode.call(frame.next) === parents[depth]) return;
      frame.next = null;
      result.snapshot.traits[frame.node] |= Trait.Incomplete;
    });
  }
}
