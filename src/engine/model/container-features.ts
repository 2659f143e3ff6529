import { sumOverLeaves } from '../segment/leaves';
import { ofCount, ofShare } from './bytes';
import type { Opinions } from './opinions';
import type { Reading } from './reading';

/** `group:name`. The groups are those that the docs' table of signals leaves out in turn. */
export const CONTAINER_FEATURES = [
  'density:words',
  'density:pageShare',
  'density:linkDensity',
  'density:textDensity',
  'density:leafLength',
  'density:proseShare',
  'density:mediaDensity',
  'semantics:fields',
  'repetition:records',
  'repetition:repeats',
  'topic:titleOverlap',
  'topic:echoes',
  'topic:prices',
  'names:mean',
  'words:mean',
  'both:mean',
  'both:share',
  'heuristics:mean',
];

export interface Containers {
  /** Per node, the first stage's estimate of the content words in its subtree. */
  content: Float64Array;
  prose: Float64Array;
  /** Writes a subtree's features at `at`. Many leaves share an ancestor, so each is worked out once. */
  write(node: number, row: Uint8Array, at: number): void;
}

const SENTENCE_WORDS = 12;

export function proseOf({ leaves }: Reading, leaf: number): number {
  const plain = leaves.words[leaf] - leaves.linkWords[leaf];
  return plain >= SENTENCE_WORDS ? plain : 0;
}

export function describeContainers(reading: Reading, opinions: Opinions): Containers {
  const { page, leaves, repetition, topic, heuristic } = reading;
  const weigh = (scores: Float32Array): Float64Array =>
    sumOverLeaves(page, leaves, (leaf) => scores[leaf] * leaves.words[leaf]);
  const byNames = weigh(opinions.byNames);
  const byWords = weigh(opinions.byWords);
  const content = weigh(opinions.byBoth);
  const byHeuristics = weigh(heuristic);
  const titleOverlap = weigh(topic.titleOverlap);
  const echoes = sumOverLeaves(page, leaves, (leaf) => topic.echoesDescription[leaf]);
  const prices = sumOverLeaves(page, leaves, (leaf) => topic.hasPrice[leaf]);
  const prose = sumOverLeaves(page, leaves, (leaf) => proseOf(reading, leaf));
  const leafCounts = sumOverLeaves(page, leaves, () => 1);

  const width = CONTAINER_FEATURES.length;
  const rows = new Uint8Array(page.size * width);
  const isDescribed = new Uint8Array(page.size);
  const describe = (node: number): void => {
    const words = page.words[node];
    let at = node * width;
    rows[at++] = ofCount(words);
    rows[at++] = ofShare(words, page.words[0]);
    rows[at++] = ofShare(page.linkWords[node], words);
    rows[at++] = ofCount((10 * words) / (page.end[node] - node));
    rows[at++] = ofCount((4 * words) / (leafCounts[node] || 1));
    rows[at++] = ofShare(prose[node], prose[0]);
    rows[at++] = ofCount((1000 * page.media[node]) / (words + 1));
    rows[at++] = Math.min(255, page.fields[node]);
    rows[at++] = Math.min(255, repetition.records[node]);
    rows[at++] = Math.min(255, repetition.repeats[node]);
    rows[at++] = ofShare(3 * titleOverlap[node], words);
    rows[at++] = ofShare(echoes[node], echoes[0]);
    rows[at++] = ofShare(2 * prices[node], leafCounts[node]);
    rows[at++] = ofShare(byNames[node], words);
    rows[at++] = ofShare(byWords[node], words);
    rows[at++] = ofShare(content[node], words);
    rows[at++] = ofShare(content[node], content[0]);
    rows[at] = ofShare(byHeuristics[node], words);
    isDescribed[node] = 1;
  };
  return {
    content,
    prose,
    write(node: number, row: Uint8Array, at: number): void {
      if (!isDescribed[node]) describe(node);
      for (let feature = 0; feature < width; feature++)
        row[at + feature] = rows[node * width + feature];
    },
  };
}
