import { hashOf, mix } from '../../common/hash';
import { Trait } from '../snapshot/traits';
import { CHROME } from './names';
import type { Page } from './page';

/** Three or more siblings with the same child-tag pattern are records; their parent is a data region. */
export interface Repetition {
  /** For a record, how many records share its pattern; otherwise 0. */
  repeats: Int32Array;
  /** For a region, the size of its largest group of records; otherwise 0. */
  records: Int32Array;
  /** For a region, the words in that group. */
  recordWords: Float32Array;
  /** The region that scores best on text, pictures and size, or -1. */
  bestRegion: number;
}

const MIN_RECORDS = 3;
const WORDS_PER_PICTURE = 8;
const MENU_ITEM_WORDS = 6;

function patternsOf(page: Page): Int32Array {
  const { tag, end } = page;
  const tagHashes = new Map<string, number>();
  const own = new Int32Array(page.size);
  const patterns = new Int32Array(page.size);
  for (let step = 0; step < page.size; step++) {
    const node = page.size - 1 - step;
    let pattern = tagHashes.get(tag[node]);
    if (pattern === undefined) tagHashes.set(tag[node], (pattern = hashOf(tag[node])));
    own[node] = pattern;
    // A run of equal tags counts once, so a post of two paragraphs matches one of five.
    let previous = 0;
    for (let child = node + 1; child < end[node]; child = end[child]) {
      if (own[child] !== previous) pattern = mix(pattern, own[child]);
      previous = own[child];
    }
    patterns[node] = pattern;
  }
  return patterns;
}

export function findRepetition(page: Page): Repetition {
  const { end, words, traits } = page;
  const patterns = patternsOf(page);
  const found: Repetition = {
    repeats: new Int32Array(page.size),
    records: new Int32Array(page.size),
    recordWords: new Float32Array(page.size),
    bestRegion: -1,
  };
  let bestScore = 0;

  const groupChildren = (region: number): void => {
    const groups = new Map<number, number[]>();
    for (let child = region + 1; child < end[region]; child = end[child]) {
      if (words[child] === 0 || traits[child] & (Trait.Paragraph | Trait.Heading)) continue;
      const group = groups.get(patterns[child]);
      if (group) group.push(child);
      else groups.set(patterns[child], [child]);
    }
    groups.forEach((group) => {
      if (group.length < MIN_RECORDS) return;
      let groupWords = 0;
      let largest = 0;
      let pictured = 0;
      for (const record of group) {
        found.repeats[record] = group.length;
        groupWords += words[record];
        largest = Math.max(largest, words[record]);
        if (page.media[record] > 0) pictured++;
      }
      if (groupWords <= found.recordWords[region]) return;
      found.records[region] = group.length;
      found.recordWords[region] = groupWords;
      // Leaving out the largest record stops header, content and footer from passing as a list.
      const weight = groupWords - largest + pictured * WORDS_PER_PICTURE;
      const score = weight * Math.min(1, weight / group.length / MENU_ITEM_WORDS / 2);
      const inChrome = page.landmarksAbove[region] & CHROME;
      if (score > bestScore && !inChrome) [bestScore, found.bestRegion] = [score, region];
    });
  };

  for (let node = 0; node < page.size; node++) {
    const hasSeveralChildren = end[node] - node > MIN_RECORDS && end[node + 1] < end[node];
    if (hasSeveralChildren && words[node] > 0 && !(traits[node] & Trait.Paragraph))
      groupChildren(node);
  }
  return found;
}
