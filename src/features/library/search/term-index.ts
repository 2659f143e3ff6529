import { LRUCache } from 'lru-cache';
import type { Entry } from './entry';
import { matches, type QueryWord } from './query';
import type { Vocabulary } from './vocabulary';

export type Scores = Map<Entry, number>;

const TITLE_BOOST = 2;
/** The best partial match of a word scores this share of its worst whole match. */
const PARTIAL_SHARE = 0.5;
const BM25 = { k: 1.2, b: 0.7, floor: 0.5 };
// In a table by term number. A page's matches of both kinds are summed in one number.
const WHOLE = 1;
const PARTIAL = 2 ** 24;

/** Of a page's Bloom filter, which has one bit for each term number, modulo this. */
const FILTER_BITS = 8192;
/** For a word with more terms, asking the filter saves nothing. */
const MAX_FILTERED_TERMS = 64;
const REMEMBERED_WORDS = 32;

/** A field's length is its number of distinct terms. */
interface Lengths {
  title: number;
  body: number;
}

interface Indexed extends Lengths {
  filter: Int32Array;
}

function mayHave(filter: Int32Array, number: number): boolean {
  return (filter[(number % FILTER_BITS) >> 5] & (1 << number)) !== 0;
}

function sumOver(sequence: Uint32Array, from: number, to: number, table: Int32Array): number {
  let sum = 0;
  for (let at = from; at < to; at++) sum += table[sequence[at]];
  return sum;
}

/**
 * BM25+ over the pages' term numbers, which it scans. There are no postings: a scan of the pages that pass a filter is
 * quick enough to type against, and plain arrays can be stored and opened as they are.
 */
export class TermIndex {
  readonly vocabulary: Vocabulary;
  readonly #pages = new Map<Entry, Indexed>();
  /** By word, the terms that it is a part of. Each keystroke and each respelling asks again. */
  readonly #partials = new LRUCache<string, number[]>({ max: REMEMBERED_WORDS });
  readonly #totals: Lengths = { title: 0, body: 0 };
  /** By term number, the last field in which it was met. */
  #stamps = new Uint32Array();
  #stamp = 0;

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
  }

  get size(): number {
    return this.#pages.size;
  }

  insert(entry: Entry): void {
    this.#pages.set(entry, this.#count(entry, 1));
  }

  withdraw(entry: Entry): void {
    const { vocabulary } = this;
    this.#count(entry, -1);
    this.#pages.delete(entry);
    for (const number of entry.sequence)
      if (vocabulary.holders[number] === 0 && vocabulary.terms[number])
        vocabulary.strikeOut(number);
  }

  /** Those of the terms that any of the pages has. */
  heldAmong(terms: string[], among: Scores): Set<string> {
    const { vocabulary } = this;
    const isHeld = new Uint8Array(vocabulary.terms.length);
    for (const { sequence } of among.keys())
      for (let at = 0; at < sequence.length; at++) isHeld[sequence[at]] = 1;
    return new Set(terms.filter((term) => isHeld[vocabulary.numberOf(term)]));
  }

  /** A page with the whole word always beats one that has it only as a prefix or suffix. Only those `among` are scored, if it is given. */
  scoreWord(word: QueryWord, among?: Scores): Scores {
    const { vocabulary } = this;
    const number = vocabulary.numberOf(word.term);
    const partials = word.isPrefix || word.isSuffix ? this.#partialsOf(word) : [];
    const scores: Scores = new Map();
    if (number < 0 && partials.length === 0) return scores;
    const table = new Int32Array(vocabulary.terms.length);
    for (const own of partials) table[own] = PARTIAL;
    table[number] = WHOLE;

    const partial: [Entry, number, number][] = [];
    const sought = partials.length > 0 ? partials : [number];
    for (const entry of (among ?? this.#pages).keys()) {
      const { filter } = this.#pages.get(entry) as Indexed;
      if (sought.length <= MAX_FILTERED_TERMS && !sought.some((own) => mayHave(filter, own)))
        continue;
      const { sequence, titleLength } = entry;
      const title = sumOver(sequence, 0, titleLength, table);
      const body = sumOver(sequence, titleLength, sequence.length, table);
      if ((title + body) % PARTIAL > 0) {
        const holders = {
          title: vocabulary.titleHolders[number],
          body: vocabulary.holders[number],
        };
        scores.set(
          entry,
          this.#score(entry, { title: title % PARTIAL, body: body % PARTIAL }, holders),
        );
      } else if (title + body > 0) partial.push([entry, title / PARTIAL, body / PARTIAL]);
    }
    const holders = { title: partial.length, body: partial.length };
    const raw = partial.map(([entry, title, body]) => this.#score(entry, { title, body }, holders));
    const best = raw.reduce((most, score) => Math.max(most, score), 0);
    const worst = [...scores.values()].reduce(
      (least, score) => Math.min(least, score),
      scores.size ? Infinity : best,
    );
    partial.forEach(([entry], at) => scores.set(entry, (PARTIAL_SHARE * worst * raw[at]) / best));
    return scores;
  }

  #partialsOf(word: QueryWord): number[] {
    const key = `${word.isSuffix ? '*' : ''}${word.term}${word.isPrefix ? '*' : ''}`;
    const numbers =
      this.#partials.get(key) ?? this.vocabulary.numbersOf((term) => matches(word, term));
    this.#partials.set(key, numbers);
    return numbers;
  }

  #score(entry: Entry, counts: Lengths, holders: Lengths): number {
    const { k, b, floor } = BM25;
    const lengths = this.#pages.get(entry) as Lengths;
    const inField = (field: keyof Lengths): number => {
      if (counts[field] === 0) return 0;
      const rarity = Math.log(1 + (this.size - holders[field] + 0.5) / (holders[field] + 0.5));
      const relativeLength = (lengths[field] * this.size) / this.#totals[field];
      return (
        rarity *
        (floor + (counts[field] * (k + 1)) / (counts[field] + k * (1 - b + b * relativeLength)))
      );
    };
    return TITLE_BOOST * inField('title') + inField('body');
  }

  /** Adds a page to the counts, or takes it out of them. */
  #count({ sequence, titleLength }: Entry, step: 1 | -1): Indexed {
    this.#partials.clear();
    const { terms, holders, titleHolders } = this.vocabulary;
    if (this.#stamps.length < terms.length) this.#stamps = new Uint32Array(2 * terms.length);
    const [stamps, inTitle, inBody] = [this.#stamps, ++this.#stamp, ++this.#stamp];
    const lengths = { title: 0, body: 0, filter: new Int32Array(FILTER_BITS / 32) };
    for (let at = 0; at < sequence.length; at++) {
      const number = sequence[at];
      const stamp = at < titleLength ? inTitle : inBody;
      if (stamps[number] === stamp) continue;
      if (stamps[number] !== inTitle) holders[number] += step;
      stamps[number] = stamp;
      lengths.filter[(number % FILTER_BITS) >> 5] |= 1 << number;
      if (stamp === inBody) lengths.body++;
      else {
        lengths.title++;
        titleHolders[number] += step;
      }
    }
    this.#totals.title += step * lengths.title;
    this.#totals.body += step * lengths.body;
    return lengths;
  }
}
