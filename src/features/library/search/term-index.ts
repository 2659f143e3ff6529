import MiniSearch, { type SearchOptions } from 'minisearch';
import type { QueryWord } from './query';

interface Fields {
  id: number;
  title: string[];
  body: string[];
}

/** By document. */
export type Scores = Map<number, number>;

const TITLE_BOOST = 2;
/** The best partial match of a word scores this share of its worst whole match. */
const PARTIAL_SHARE = 0.5;
const ENDING = 3;

/** MiniSearch's BM25 over text that is already in terms, with the vocabulary laid open. */
export class TermIndex extends MiniSearch<Fields> {
  /** Each term's number is its place here. */
  readonly terms: string[] = [];
  /** By term number, the documents that have it. */
  readonly holders: number[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #byEnding = new Map<string, string[]>();

  constructor() {
    super({
      fields: ['title', 'body'],
      stringifyField: (terms: string[]) => terms.join(' '),
      tokenize: (text) => text.split(' '),
      processTerm: (term) => (term ? this.terms[this.#enrol(term)] : null),
      searchOptions: { boost: { title: TITLE_BOOST }, processTerm: (term) => term },
      // Its cleaning runs on timers, and a search drops what it meets of a deleted page anyway.
      autoVacuum: false,
    });
  }

  /** Returns the document as term numbers. */
  insert(id: number, title: string[], body: string[]): Uint32Array {
    this.add({ id, title, body });
    const sequence = Uint32Array.from([...title, ...body].map((term) => this.#enrol(term)));
    for (const number of new Set(sequence)) this.holders[number]++;
    return sequence;
  }

  withdraw(id: number, sequence: Uint32Array): void {
    this.discard(id);
    for (const number of new Set(sequence)) this.holders[number]--;
  }

  /** -1 for a term that no document has. */
  numberOf(term: string): number {
    const number = this.#numbers.get(term) ?? -1;
    return this.holders[number] > 0 ? number : -1;
  }

  holdersOf(term: string): number {
    return this.holders[this.numberOf(term)] ?? 0;
  }

  startingWith(prefix: string): string[] {
    return [...this._index.atPrefix(prefix).keys()];
  }

  /** Known terms within an edit distance, with that distance. */
  near(term: string, distance: number): [string, number][] {
    return [...this._index.fuzzyGet(term, distance)]
      .filter(([found]) => this.holdersOf(found) > 0)
      .map(([found, [, edits]]) => [found, edits]);
  }

  /** The documents that have any of the terms; only those `among`, if it is given. */
  score(terms: string[], among?: Pick<Scores, 'has'>, options: SearchOptions = {}): Scores {
    const boostDocument = among && ((id: number): number => Number(among.has(id)));
    const results = this.search(terms.join(' '), { ...options, boostDocument });
    return new Map(results.map(({ id, score }) => [id as number, score]));
  }

  /** A document with the whole word always beats one that has it only as a prefix or suffix. */
  scoreWord({ term, isPrefix, isSuffix }: QueryWord, among?: Scores): Scores {
    const scores = this.score([term], among);
    if ((!isPrefix && !isSuffix) || scores.size === among?.size) return scores;
    const endings = isSuffix ? this.#endingWith(term) : [];
    const partial = this.score(
      [term, ...endings],
      { has: (id) => !scores.has(id) && (among?.has(id) ?? true) },
      { prefix: (_, place) => isPrefix && place === 0 },
    );
    // Results come best first.
    const [best] = partial.values();
    const ceiling = PARTIAL_SHARE * ([...scores.values()].at(-1) ?? best);
    for (const [id, score] of partial) scores.set(id, (ceiling * score) / best);
    return scores;
  }

  #endingWith(suffix: string): string[] {
    const terms = suffix.length < ENDING ? this.terms : this.#byEnding.get(suffix.slice(-ENDING));
    return terms?.filter((term) => term.endsWith(suffix)) ?? [];
  }

  #enrol(term: string): number {
    let number = this.#numbers.get(term);
    if (number === undefined) {
      // A copy, because a slice of a page's text would keep all of that text in memory.
      const own = Array.from(term).join('');
      number = this.terms.push(own) - 1;
      this.holders.push(0);
      this.#numbers.set(own, number);
      const alike = this.#byEnding.get(own.slice(-ENDING));
      if (alike) alike.push(own);
      else this.#byEnding.set(own.slice(-ENDING), [own]);
    }
    return number;
  }
}
