import { cleanNoisyData } from '../../../engine/signals/ndc';
import type { Result } from './collapse';
import type { Entry } from './entry';
import { matches, MIN_PREFIX, type WordPattern } from './query';
import type { TermIndex } from './term-index';

export interface Sorted {
  related: Result[];
  lessRelated: Result[];
  /** Of the `judged` best results, the share that is folded. */
  noiseFraction: number;
  judged: number;
}

const MAX_JUDGED = 200;
const KEY_TERMS = 30;
/** Three results form a pattern when they share this much of their key terms. */
const THRESHOLD = 0.3;
const PATTERN_SIZE = 3;
/** A query of fewer words names a topic. One of more is a passage, which a page need only have. */
const MIN_PHRASE = 3;
const ALWAYS_SHOWN = 3;
/** A result with this share of the best score is a best match too. */
const NEAR_BEST = 0.9;

/** Folds the results that only mention the query, and that the Noisy Data Cleaner finds in no pattern with two others. */
export class TopicCleaner {
  readonly #index: TermIndex;
  #keyTerms = new Map<Entry, number[]>();

  constructor(index: TermIndex) {
    this.#index = index;
  }

  /** Key terms depend on the whole library. */
  forget(): void {
    this.#keyTerms = new Map();
  }

  sort(results: Result[], queried: string[]): Sorted {
    const judged = results.slice(0, MAX_JUDGED);
    const words = queried.map((term) => ({
      term,
      isPrefix: term.length >= MIN_PREFIX,
      isSuffix: false,
    }));
    const isAbout = judged.map(({ entry }) => this.#isAbout(entry, words));
    // Otherwise there is no topic to be off.
    const hasTopic = isAbout.filter(Boolean).length >= PATTERN_SIZE;
    const noise = hasTopic ? this.#inNoPattern(judged, queried) : [];
    const isBest = (place: number): boolean =>
      place < ALWAYS_SHOWN ||
      (results[place].isExact && queried.length >= MIN_PHRASE) ||
      results[place].score >= NEAR_BEST * results[0].score;
    const folded = new Set(noise.filter((place) => !isAbout[place] && !isBest(place)));
    const noiseFraction = folded.size / (judged.length || 1);
    const isFolded = (place: number): boolean =>
      place < MAX_JUDGED ? folded.has(place) : noiseFraction > 0.5 && !isBest(place);
    return {
      related: results.filter((_, place) => !isFolded(place)),
      lessRelated: results.filter((_, place) => isFolded(place)),
      noiseFraction,
      judged: judged.length,
    };
  }

  /** A word of the query starts a word of its title, or one of its key terms. */
  #isAbout(entry: Entry, words: WordPattern[]): boolean {
    const { terms } = this.#index.vocabulary;
    return [...entry.sequence.subarray(0, entry.titleLength), ...this.#keyTermsOf(entry)].some(
      (number) => words.some((word) => matches(word, terms[number])),
    );
  }

  /** Every result has the `queried` terms, so they show no common topic. */
  #inNoPattern(results: Result[], queried: string[]): number[] {
    const own = new Set(queried.map((term) => this.#index.vocabulary.numberOf(term)));
    return cleanNoisyData(
      results.map(({ entry }) => new Set(this.#keyTermsOf(entry).filter((term) => !own.has(term)))),
      THRESHOLD,
    ).noise;
  }

  /** By tf-idf. */
  #keyTermsOf(entry: Entry): number[] {
    const known = this.#keyTerms.get(entry);
    if (known) return known;
    const {
      size: documentCount,
      vocabulary: { holders },
    } = this.#index;
    const counts = new Map<number, number>();
    for (const number of entry.sequence) counts.set(number, (counts.get(number) ?? 0) + 1);
    const weighed = [...counts]
      .map(([number, count]) => [number, count * Math.log(documentCount / holders[number])])
      .sort((a, b) => b[1] - a[1]);
    const terms = weighed.slice(0, KEY_TERMS).map(([number]) => number);
    this.#keyTerms.set(entry, terms);
    return terms;
  }
}
