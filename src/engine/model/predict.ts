import { likeliestGenre } from '../genre/classify';
import { GENRES, type Genre } from '../genre/genre';
import { sigmoid } from './bytes';
import { prepareFeatures } from './features';
import { sumTrees, treeCount } from './forest';
import type { Model } from './model';
import { formOpinions } from './opinions';
import type { Reading } from './reading';

export interface Prediction {
  /** Per leaf, the probability that it is content. */
  scores: Float32Array;
  genre: Genre;
}

export function predict(reading: Reading, model: Model): Prediction {
  const opinions = formOpinions(reading, model);
  const genre = likeliestGenre(opinions.genres);
  // In another language, doubt about an article comes from its unknown words, and would only keep its teasers.
  const isForeignArticle = genre === 'article' && !reading.genreEvidence.isEnglish;
  const genres = isForeignArticle
    ? GENRES.map((other) => Number(other === genre))
    : opinions.genres;
  const featuresOf = prepareFeatures(reading, { ...opinions, genres });
  const trees = treeCount(model.forest);
  const scores = new Float32Array(reading.leaves.count);
  for (let leaf = 0; leaf < scores.length; leaf++)
    scores[leaf] = sigmoid(sumTrees(model.forest, featuresOf(leaf), 0, trees, 1));
  return { scores, genre };
}
