/**
 * Boosted trees over byte features. A split is four bytes: feature, threshold, and the child for
 * values up to the threshold, then above it. A child of 128 or more is that leaf of the tree.
 */
export interface Forest {
  splitsPerTree: number;
  splits: Uint8Array;
  /** Each tree has one more leaf than it has splits. */
  leaves: Int16Array;
  scale: number;
}

export function treeCount(forest: Forest): number {
  return forest.leaves.length / (forest.splitsPerTree + 1);
}

/** The summed output of trees `from`, `from + step`, … below `to`. */
export function sumTrees(
  forest: Forest,
  row: Uint8Array,
  from: number,
  to: number,
  step: number,
): number {
  const { splits, leaves, splitsPerTree } = forest;
  let sum = 0;
  for (let tree = from; tree < to; tree += step) {
    const first = 4 * tree * splitsPerTree;
    let child = 0;
    do {
      const at = first + 4 * child;
      // The sign bit picks the child, with no branch for the processor to mispredict.
      child = splits[at + 2 + ((splits[at + 1] - row[splits[at]]) >>> 31)];
    } while (child < 128);
    sum += leaves[tree * (splitsPerTree + 1) + child - 128];
  }
  return sum * forest.scale;
}
