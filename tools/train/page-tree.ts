import { childrenOf, emptySnapshot, type PageMeta } from '../../src/engine/snapshot/snapshot';
import type { StoredCapture } from './simulate';

const STRINGS = ['tag', 'names', 'role', 'address', 'label', 'purpose'] as const;

export interface TextNode {
  text: string;
  isContent: boolean;
}

/** A labelled capture as nested objects, which are easier to cut and graft than its arrays. */
export interface ElementNode extends Record<(typeof STRINGS)[number], string> {
  traits: number;
  shown: number;
  children: (ElementNode | TextNode)[];
}

export function toTree(
  capture: StoredCapture,
  isContentRun: boolean[],
  node: number = 0,
): ElementNode {
  const { snapshot, shown } = capture;
  const children: ElementNode['children'] = [];
  let run = snapshot.runFrom[node];
  const addRunsUpTo = (end: number): void => {
    for (; run < end; run++)
      children.push({ text: snapshot.runs[run], isContent: isContentRun[run] });
  };
  for (const child of childrenOf(snapshot, node)) {
    addRunsUpTo(snapshot.runFrom[child]);
    children.push(toTree(capture, isContentRun, child));
    run = snapshot.runTo[child];
  }
  addRunsUpTo(snapshot.runTo[node]);
  const strings = Object.fromEntries(STRINGS.map((key) => [key, snapshot[key][node]])) as Record<
    (typeof STRINGS)[number],
    string
  >;
  return { ...strings, traits: snapshot.traits[node], shown: shown[node], children };
}

export function toCapture(root: ElementNode, meta: PageMeta): StoredCapture {
  const snapshot = emptySnapshot(meta);
  const shown: number[] = [];
  const add = (element: ElementNode, parent: number): void => {
    const node = shown.push(element.shown) - 1;
    for (const key of STRINGS) snapshot[key].push(element[key]);
    snapshot.traits.push(element.traits);
    snapshot.parent.push(parent);
    snapshot.runFrom.push(snapshot.runs.length);
    snapshot.end.push(0);
    snapshot.runTo.push(0);
    for (const child of element.children) {
      if ('text' in child) snapshot.runParent[snapshot.runs.push(child.text) - 1] = node;
      else add(child, node);
    }
    snapshot.end[node] = shown.length;
    snapshot.runTo[node] = snapshot.runs.length;
  };
  add(root, -1);
  return { snapshot, shown };
}

export function textsIn(node: ElementNode | TextNode): TextNode[] {
  return 'text' in node ? [node] : node.children.flatMap(textsIn);
}

export function elementsIn(node: ElementNode | TextNode): ElementNode[] {
  return 'text' in node ? [] : [node, ...node.children.flatMap(elementsIn)];
}

function contentLength(node: ElementNode | TextNode): number {
  return textsIn(node).reduce((sum, { text, isContent }) => sum + (isContent ? text.length : 0), 0);
}

/** The elements from the root down to the lowest that holds most of the content. */
export function pathToContent(root: ElementNode): ElementNode[] {
  const most = 0.8 * contentLength(root);
  const path = [root];
  for (;;) {
    const next = path[path.length - 1].children.find((child) => contentLength(child) > most);
    if (!next || 'text' in next) return path;
    path.push(next);
  }
}

/** Drops the chosen text beyond its first `length` characters, and the elements that this empties. */
export function cutTo(
  root: ElementNode,
  length: number,
  isChosen: (node: TextNode) => boolean,
): void {
  let left = length;
  const survives = (node: ElementNode | TextNode): boolean => {
    if ('text' in node)
      return !isChosen(node) || (left -= node.text.trim().length) + node.text.trim().length > 0;
    const hadText = textsIn(node).length > 0;
    node.children = node.children.filter(survives);
    return !hadText || textsIn(node).length > 0;
  };
  survives(root);
}
