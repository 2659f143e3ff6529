import { decode } from '../../src/engine/snapshot/decode';
import type { Snapshot } from '../../src/engine/snapshot/snapshot';
import { isRendered, parentOf } from '../../src/page/read/dom';
import { readPageMeta } from '../../src/page/read/page-meta';
import { TreeReader } from '../../src/page/read/read-tree';

export interface StoredCapture {
  snapshot: Snapshot;
  /** Per node: 1 if its own text shows, and so counts in the score. */
  shown: number[];
}

function showsText(element: Element): boolean {
  const style = getComputedStyle(element);
  const hasNoBox = style.display === 'contents' || element.matches('option, optgroup');
  const parent = parentOf(element);
  return hasNoBox && parent
    ? showsText(parent)
    : isRendered(element) && style.visibility === 'visible';
}

export function captureForTraining(): string {
  const { tokens, elements } = new TreeReader(document.documentElement).readUpTo(Infinity);
  const stored: StoredCapture = {
    snapshot: decode(tokens, readPageMeta()),
    shown: elements.map((element) => Number(showsText(element))),
  };
  return JSON.stringify(stored);
}
