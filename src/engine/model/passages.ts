import { Hint } from '../signals/names';
import { contains } from '../snapshot/snapshot';
import { ofCount, ofShare } from './bytes';
import { proseOf } from './container-features';
import type { Opinions } from './opinions';
import type { Reading } from './reading';
import type { Sequence } from './sequence';

/** Where a leaf stands among the paragraphs that are likely to be content, and among the headings. */
export const PASSAGE_FEATURES = [
  ...['Before', 'After'].flatMap((side) => [
    `position:wordsToProse${side}`,
    `position:linksToProse${side}`,
    `position:depthToProse${side}`,
    `both:prose${side}`,
    `both:wideWindow${side}`,
  ]),
  'density:sectionWords',
  'density:sectionLinkDensity',
  'both:sectionMean',
  'words:worstHeadingSinceTitle',
  'position:commentsSinceTitle',
];

const WIDE_WINDOW = 20;
/** Beyond this, two nodes are simply far apart. */
const MAX_CLIMB = 8;

export function describePassages(
  reading: Reading,
  { byBoth, byWords }: Opinions,
  { wordsBefore, linkWordsBefore, contentBefore, heading, titleLeaf }: Sequence,
): (leaf: number, row: Uint8Array, at: number) => void {
  const { page, leaves } = reading;
  const { count } = leaves;
  const best = byBoth.reduce(
    (most, score, leaf) => (proseOf(reading, leaf) > 0 ? Math.max(most, score) : most),
    0,
  );
  const isLikely = (leaf: number): boolean =>
    proseOf(reading, leaf) > 0 && byBoth[leaf] >= 0.6 * best;
  const [before, after] = [new Int32Array(count).fill(-1), new Int32Array(count).fill(-1)];
  const sectionEnd = new Int32Array(count).fill(count);
  const worstHeading = new Float32Array(count).fill(1);
  const comments = new Uint8Array(count);
  for (let leaf = 1, back = count - 2; leaf < count; leaf++, back--) {
    before[leaf] = isLikely(leaf - 1) ? leaf - 1 : before[leaf - 1];
    after[back] = isLikely(back + 1) ? back + 1 : after[back + 1];
    sectionEnd[back] = heading[back + 1] === back + 1 ? back + 1 : sectionEnd[back + 1];
    if (leaf <= titleLeaf) continue;
    const own = heading[leaf] === leaf ? byWords[leaf] : 1;
    worstHeading[leaf] = Math.min(worstHeading[leaf - 1], own);
    const isComment = page.hints[page.parent[leaves.node[leaf]]] & Hint.Comments;
    comments[leaf] = Math.min(255, comments[leaf - 1] + (isComment ? 1 : 0));
  }
  const stepsUpTo = (from: number, other: number): number => {
    let steps = 0;
    for (let node = from; steps < MAX_CLIMB && !contains(page, node, other); steps++)
      node = page.parent[node];
    return steps;
  };
  return (leaf, row, start) => {
    let at = start;
    for (let side = 0; side < 2; side++) {
      const prose = side === 0 ? before[leaf] : after[leaf];
      const from = side === 0 ? prose + 1 : leaf + 1;
      const to = side === 0 ? leaf : prose;
      row[at++] = prose < 0 ? 255 : ofCount(wordsBefore[to] - wordsBefore[from]);
      row[at++] = prose < 0 ? 255 : ofCount(linkWordsBefore[to] - linkWordsBefore[from]);
      row[at++] = prose < 0 ? 255 : stepsUpTo(leaves.node[prose], leaves.node[leaf]);
      row[at++] = prose < 0 ? 0 : ofShare(byBoth[prose], 1);
      const first = side === 0 ? Math.max(0, leaf - WIDE_WINDOW) : leaf + 1;
      const last = side === 0 ? leaf : Math.min(count, leaf + 1 + WIDE_WINDOW);
      row[at++] = ofShare(
        contentBefore[last] - contentBefore[first],
        wordsBefore[last] - wordsBefore[first],
      );
    }
    const [from, to] = [Math.max(0, heading[leaf]), sectionEnd[leaf]];
    const words = wordsBefore[to] - wordsBefore[from];
    row[at++] = ofCount(words);
    row[at++] = ofShare(linkWordsBefore[to] - linkWordsBefore[from], words);
    row[at++] = ofShare(contentBefore[to] - contentBefore[from], words);
    row[at++] = ofShare(worstHeading[leaf], 1);
    row[at] = comments[leaf];
  };
}
