import { cleanNoisyData } from '../../../engine/signals/ndc';
import type { Result } from './collapse';
import type { Entry } from './entry';
import type { TermIndex } from './term-index';

export interface Sorted {
  related: Result[];
  lessRelated: Result[];
  /** Of the `judged` best results, the share that is folded. */
  noiseFraction: number;
  judged: number;
}

const MAX_JUDGED = 200;
const KEY_TERMS = 20;
/** Three results form a pattern when they share this much of their key terms. */
const THRESHOLD = 0.1;
const ALWAYS_SHOWN = 3;
/** A result with this share of the best score is a best match too. */
const NEAR_BEST = 0.9;

/** Folds the results that the Noisy Data Cleaner finds in no pattern with two others. */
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

  /** Every result has the `queried` terms, so they show no common topic. */
  sort(results: Result[], queried: string[]): Sorted {
    const own = new Set(queried.map((term) => this.#index.vocabulary.numberOf(term)));
    const judged = results.slice(0, MAX_JUDGED);
    const { noise, rest } = cleanNoisyData(
      judged.map(({ entry }) => new Set(this.#keyTermsOf(entry).filter((term) => !own.has(term)))),
      THRESHOLD,
    );
    const isBest = (place: number): boolean =>
      place < ALWAYS_SHOWN ||
      results[place].isExact ||
      results[place].score >= NEAR_BEST * results[0].score;
    // With no pattern at all there is no topic to be off.
    const folded = new Set(rest.length > 0 ? noise.filter((place) => !isBest(place)) : []);
    return {
      related: results.filter((_, place) => !folded.has(place)),
      lessRelated: results.filter((_, place) => folded.has(place)),
      noiseFraction: folded.size / (judged.length || 1),
      judged: judged.length,
    };
  }

  /** By tf-idf, among the terms that three pages could share. */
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
      .filter(([number]) => holders[number] >= 3)
      .map(([number, count]) => [number, count * Math.log(documentCount / holders[number])])
      .sort((a, b) => b[1] - a[1]);
    const terms = weighed.slice(0, KEY_TERMS).map(([number]) => number);
    this.#keyTerms.set(entry, terms);
    return terms;
  }
}
