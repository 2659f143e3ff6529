import { ofLogit } from '../model/bytes';
import { sumTrees, treeCount, type Forest } from '../model/forest';
import type { GenreEvidence } from './evidence';
import { GENRES, type Genre } from './genre';

/** One linear SVM per genre over a bag of tokens. A token's weights for all genres lie together. */
export interface BagModel {
  weights: Int8Array;
  scale: number;
  biases: number[];
}

export interface GenreModel {
  bags: BagModel[];
  /** Reads the SVMs' margins and the structural counts. Its trees take the genres in turn. */
  forest: Forest;
}

const MARGIN_GAIN = 3;

function marginsOf(bag: Set<number>, { weights, scale, biases }: BagModel): number[] {
  const genres = GENRES.length;
  const mask = weights.length / genres - 1;
  const sums = new Int32Array(genres);
  bag.forEach((token) => {
    for (let genre = 0; genre < genres; genre++)
      sums[genre] += weights[(token & mask) * genres + genre];
  });
  return biases.map((bias, genre) => bias + (scale * sums[genre]) / Math.sqrt(bag.size || 1));
}

/** The probability of each of `GENRES`. */
export function classifyGenre({ bags, counts }: GenreEvidence, model: GenreModel): number[] {
  const margins = bags.map((bag, index) => marginsOf(bag, model.bags[index]));
  const means = GENRES.map(
    (_, genre) => margins.reduce((sum, own) => sum + own[genre], 0) / margins.length,
  );
  const row = Uint8Array.from([
    ...[...margins.flat(), ...means].map((margin) => ofLogit(MARGIN_GAIN * margin)),
    ...counts,
  ]);
  const odds = GENRES.map((_, genre) =>
    Math.exp(sumTrees(model.forest, row, genre, treeCount(model.forest), GENRES.length)),
  );
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

export function likeliestGenre(probabilities: number[]): Genre {
  return GENRES[probabilities.indexOf(Math.max(...probabilities))];
}
