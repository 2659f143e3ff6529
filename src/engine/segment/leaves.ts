import type { Page } from '../signals/page';
import { Trait } from '../snapshot/traits';

/** The smallest pieces that can be judged: a paragraph, heading, cell or list item, with its inline markup. */
export interface Leaves {
  count: number;
  /** The element that owns each leaf, in the order in which their text starts. */
  node: number[];
  words: number[];
  linkWords: number[];
  stops: number[];
  /** The leaf that each text run belongs to. */
  ofRun: Int32Array;
}

function ownersOf(page: Page): Int32Array {
  const { parent, traitsBelow, end } = page;
  const hasOwnText = new Uint8Array(page.size);
  for (let run = 0; run < page.runs.length; run++)
    if (page.text.words[run] > 0) hasOwnText[page.runParent[run]] = 1;
  const owners = new Int32Array(page.size);
  const holdsBlocks = new Uint8Array(page.size);
  for (let node = 0; node < page.size; node++) {
    for (let child = node + 1; child < end[node]; child = end[child]) {
      if (traitsBelow[child] & Trait.Block) holdsBlocks[node] = 1;
    }
    if (node === 0) continue;
    const up = parent[node];
    // An inline element among blocks stands on a line of its own, unless it is part of a sentence.
    const standsAlone = traitsBelow[node] & Trait.Block || (holdsBlocks[up] && !hasOwnText[up]);
    owners[node] = standsAlone ? node : owners[up];
  }
  return owners;
}

export function findLeaves(page: Page): Leaves {
  const owners = ownersOf(page);
  const leaves: Leaves = {
    count: 0,
    node: [],
    words: [],
    linkWords: [],
    stops: [],
    ofRun: new Int32Array(page.runs.length),
  };
  const leafOfOwner = new Int32Array(page.size).fill(-1);
  for (let run = 0; run < page.runs.length; run++) {
    const owner = owners[page.runParent[run]];
    if (leafOfOwner[owner] < 0) {
      leafOfOwner[owner] = leaves.count++;
      leaves.node.push(owner);
      leaves.words.push(0);
      leaves.linkWords.push(0);
      leaves.stops.push(0);
    }
    const leaf = (leaves.ofRun[run] = leafOfOwner[owner]);
    leaves.words[leaf] += page.text.words[run];
    leaves.stops[leaf] += page.text.stops[run];
    if (page.traitsAbove[page.runParent[run]] & Trait.Link)
      leaves.linkWords[leaf] += page.text.words[run];
  }
  return leaves;
}

/** Per node, the sum of `valueOf` over the leaves in its subtree. */
export function sumOverLeaves(
  page: Page,
  leaves: Leaves,
  valueOf: (leaf: number) => number,
): Float64Array {
  const { parent, size } = page;
  const sums = new Float64Array(size);
  for (let leaf = 0; leaf < leaves.count; leaf++) sums[leaves.node[leaf]] = valueOf(leaf);
  // One addition per node is too quick to need slicing.
  for (let node = size - 1; node > 0; node--) sums[parent[node]] += sums[node];
  return sums;
}
