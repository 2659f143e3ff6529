import { Trait } from '../snapshot/traits';
import type { Ancestry } from './ancestry';
import { proseOf } from './container-features';
import type { Opinions } from './opinions';
import type { Reading } from './reading';

/** Totals over leaves that share something: a path, or their text. */
export interface Kin {
  count: number;
  words: number;
  content: number;
  titleOverlap: number;
  /** The first leaf of the kind. */
  first: number;
}

/** The leaves in reading order. The `…Before` arrays are running totals, one longer than the leaves. */
export interface Sequence {
  wordsBefore: Float64Array;
  contentBefore: Float64Array;
  proseBefore: Float64Array;
  linkWordsBefore: Float64Array;
  /** Per leaf, the latest heading up to it; -1 before the first. */
  heading: Int32Array;
  samePath: Kin[];
  sameText: Kin[];
  /** The path with the most likely content. */
  bestPath: Kin | undefined;
  /** The title's leaf, or 0. */
  titleLeaf: number;
}

function join(
  families: Map<number, Kin>,
  key: number,
  leaf: number,
  words: number,
  content: number,
  titleOverlap: number,
): Kin {
  let kin = families.get(key);
  if (!kin)
    families.set(key, (kin = { count: 0, words: 0, content: 0, titleOverlap: 0, first: leaf }));
  kin.count++;
  kin.words += words;
  kin.content += content;
  kin.titleOverlap += titleOverlap;
  return kin;
}

export function readSequence(reading: Reading, opinions: Opinions, ancestry: Ancestry): Sequence {
  const { page, leaves, wording, title } = reading;
  const totals = (): Float64Array => new Float64Array(leaves.count + 1);
  const sequence: Sequence = {
    wordsBefore: totals(),
    contentBefore: totals(),
    proseBefore: totals(),
    linkWordsBefore: totals(),
    heading: new Int32Array(leaves.count),
    samePath: [],
    sameText: [],
    bestPath: undefined,
    titleLeaf: title < 0 ? 0 : leaves.ofRun[page.runFrom[title]],
  };
  const { wordsBefore, contentBefore, proseBefore, linkWordsBefore, heading } = sequence;
  const paths = new Map<number, Kin>();
  const texts = new Map<number, Kin>();
  for (let leaf = 0; leaf < leaves.count; leaf++) {
    const node = leaves.node[leaf];
    const words = leaves.words[leaf];
    const content = words * opinions.byBoth[leaf];
    const overlap = words * reading.topic.titleOverlap[leaf];
    wordsBefore[leaf + 1] = wordsBefore[leaf] + words;
    contentBefore[leaf + 1] = contentBefore[leaf] + content;
    proseBefore[leaf + 1] = proseBefore[leaf] + proseOf(reading, leaf);
    linkWordsBefore[leaf + 1] = linkWordsBefore[leaf] + leaves.linkWords[leaf];
    heading[leaf] =
      page.traitsAbove[node] & Trait.Heading && leaves.linkWords[leaf] === 0
        ? leaf
        : leaf > 0
          ? heading[leaf - 1]
          : -1;
    sequence.samePath.push(join(paths, ancestry.path[node], leaf, words, content, overlap));
    sequence.sameText.push(join(texts, wording.phrase[leaf], leaf, words, content, overlap));
  }
  for (const path of paths.values())
    if (path.content > (sequence.bestPath?.content ?? 0)) sequence.bestPath = path;
  return sequence;
}
