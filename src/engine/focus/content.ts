import type { Reading } from '../model/reading';
import { sumOverLeaves } from '../segment/leaves';
import { Hint } from '../signals/names';
import { climb } from '../signals/page';
import { contains } from '../snapshot/snapshot';
import { findFrame } from './frame';

/** Where the main content lies, given each leaf's score. */
export interface Content {
  /** Per node, the words of content in its subtree. */
  words: Float64Array;
  total: number;
  isContent: (leaf: number) => boolean;
  /** Per node, 1 inside the site's frame. */
  framed: Uint8Array;
  /** The lowest element that holds the title and nearly all of the content. */
  root: number;
  /** The root with what is attached to it, such as a lead picture or pagination. */
  surroundings: number;
  /** -1 if the page has none. */
  title: number;
  /** The text runs from the title or the first content to the last content. */
  runFrom: number;
  runTo: number;
}

const NEARLY_ALL = 0.9;
const ATTACHED_WORDS = 60;

export function locateContent(reading: Reading, isContent: (leaf: number) => boolean): Content {
  const { page, leaves, title } = reading;
  const words = sumOverLeaves(page, leaves, (leaf) => (isContent(leaf) ? leaves.words[leaf] : 0));
  const total = words[0];
  let root = Math.max(
    0,
    words.findLastIndex((own) => own >= NEARLY_ALL * total && own > 0),
  );
  while (title >= 0 && !contains(page, root, title)) root = page.parent[root];
  const surroundings = climb(
    page,
    root,
    (ancestor) =>
      page.words[ancestor] - page.words[root] <= ATTACHED_WORDS &&
      !(page.landmarksBelow[ancestor] & ~page.landmarksBelow[root] & (Hint.Header | Hint.Footer)),
  );
  const runTo = leaves.ofRun.findLastIndex((leaf) => isContent(leaf)) + 1;
  const firstRun = leaves.ofRun.findIndex(
    (leaf, run) => run >= page.runFrom[root] && isContent(leaf),
  );
  return {
    runFrom: title < 0 ? firstRun : Math.min(firstRun, page.runFrom[title]),
    words,
    total,
    isContent,
    framed: findFrame(reading),
    root,
    surroundings,
    title,
    runTo,
  };
}
