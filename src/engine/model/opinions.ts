import { classifyGenre, type GenreModel } from '../genre/classify';
import { sigmoid } from './bytes';
import { FAMILY_OF_GENRE, scoreNames, scoreWords, type Linear } from './linear';
import type { Reading } from './reading';

export interface FirstStage {
  names: Linear;
  words: Linear;
  genre: GenreModel;
}

/** What the first stage thinks. The second weighs each leaf's scores against those around it. */
export interface Opinions {
  /** Per leaf, the probability of content by names, by words, and by both. */
  byNames: Float32Array;
  byWords: Float32Array;
  byBoth: Float32Array;
  /** The probability of each genre. */
  genres: number[];
}

export function formOpinions(
  { page, leaves, wording, genreEvidence }: Reading,
  model: FirstStage,
): Opinions {
  const genres = classifyGenre(genreEvidence, model.genre);
  const family = FAMILY_OF_GENRE[genres.indexOf(Math.max(...genres))];
  const names = scoreNames(page, leaves, wording, model.names, family);
  const words = scoreWords(wording, model.words, family);
  return {
    byNames: names.map(sigmoid),
    byWords: words.map(sigmoid),
    byBoth: names.map((logit, leaf) => sigmoid(logit + words[leaf])),
    genres,
  };
}
