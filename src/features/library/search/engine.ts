import { plainTextOf } from '../content/plain-text';
import type { SavedPage } from '../store/page';
import { collapse } from './collapse';
import type { Entry, Match, Summary } from './entry';
import { Families, signatureOf } from './families';
import { TopicCleaner, type Sorted } from './less-related';
import { writeParts, type Contents, type Parts } from './parts';
import { parseQuery, withWholeWords } from './query';
import { rank } from './rank';
import { respell } from './spelling';
import { TermIndex } from './term-index';
import { Vocabulary } from './vocabulary';
import { termsOf } from './words';

export interface Found extends Sorted {
  /** Set when the query found nothing, and these are the results of this respelling. */
  suggestion: string | null;
}

/** Several times a long book's. Only noise has more, and it would fill the vocabulary. */
const MAX_DISTINCT_TERMS = 200_000;

/** Up to where they become too many. */
function withFewEnough(terms: string[]): string[] {
  if (terms.length <= MAX_DISTINCT_TERMS) return terms;
  const distinct = new Set<string>();
  const end = terms.findIndex((term) => distinct.add(term).size > MAX_DISTINCT_TERMS);
  return end < 0 ? terms : terms.slice(0, end);
}

/** The page's text, and the captions that are not in it. */
export function searchedTextOf({ html, pictures }: SavedPage): string {
  const text = plainTextOf(html);
  const captions = pictures.map(({ caption }) => caption).filter((own) => !text.includes(own));
  return [text, ...new Set(captions)].join(' ');
}

/** Searches saved pages. It keeps their terms as numbers, and none of their text. */
export class Engine {
  readonly #vocabulary: Vocabulary;
  readonly #index: TermIndex;
  readonly #families = new Families();
  readonly #cleaner: TopicCleaner;
  readonly #entries: Contents['entries'];
  readonly #places = new Map<string, number>();
  readonly #freePlaces: number[] = [];
  readonly #changedPlaces = new Set<number>();

  constructor({ terms, entries }: Contents = { terms: [], entries: [] }) {
    this.#vocabulary = new Vocabulary(terms);
    this.#index = new TermIndex(this.#vocabulary);
    this.#cleaner = new TopicCleaner(this.#index);
    this.#entries = entries;
    entries.forEach((entry, place) =>
      entry ? this.#enter(entry, place) : this.#freePlaces.push(place),
    );
  }

  get size(): number {
    return this.#places.size;
  }

  get ids(): string[] {
    return [...this.#places.keys()];
  }

  summaryOf(id: string): Summary | undefined {
    return this.#entries[this.#places.get(id) ?? -1]?.summary;
  }

  put(id: string, page: SavedPage): void {
    const { url, title, genre, isNews, savedAt, pictures } = page;
    const [titleTerms, bodyTerms] = [termsOf(title), withFewEnough(termsOf(searchedTextOf(page)))];
    this.delete(id);
    const sequence = new Uint32Array(
      titleTerms.concat(bodyTerms).map((term) => this.#vocabulary.enrol(term)),
    );
    const place = this.#freePlaces.pop() ?? this.#entries.length;
    const entry = {
      summary: { id, url, title, genre, isNews, savedAt, pictureCount: pictures.length },
      sequence,
      titleLength: titleTerms.length,
      signature: signatureOf(sequence.subarray(titleTerms.length)),
    };
    this.#entries[place] = entry;
    this.#changedPlaces.add(place);
    this.#enter(entry, place);
  }

  delete(id: string): void {
    this.#cleaner.forget();
    const place = this.#places.get(id) ?? -1;
    const entry = this.#entries[place];
    if (!entry) return;
    this.#index.withdraw(entry);
    this.#entries[place] = null;
    this.#places.delete(id);
    this.#freePlaces.push(place);
    this.#changedPlaces.add(place);
  }

  /** The parts of the stored index that have changed since the last call, or `all` of them. */
  takeChanges(all: boolean = false): Parts {
    const { terms, changed } = this.#vocabulary;
    const entries = this.#entries;
    const parts = all
      ? writeParts({ terms, entries }, terms.keys(), entries.keys())
      : writeParts({ terms, entries }, changed, this.#changedPlaces);
    changed.clear();
    this.#changedPlaces.clear();
    return parts;
  }

  /** A blank query lists every page, newest first. */
  search(text: string): Found {
    if (text.trim() === '') {
      const all = this.#entries
        .flatMap((entry): Match[] => (entry ? [{ entry, score: 0, isExact: false }] : []))
        .sort((a, b) => b.entry.summary.savedAt - a.entry.summary.savedAt);
      const related = collapse(all, this.#families);
      return { related, lessRelated: [], noiseFraction: 0, judged: 0, suggestion: null };
    }
    const { matches, suggestion } = this.#match(text);
    const results = collapse(matches, this.#families);
    return { ...this.#cleaner.sort(results, termsOf(suggestion ?? text)), suggestion };
  }

  #enter(entry: Entry, place: number): void {
    this.#index.insert(entry);
    this.#families.join(entry);
    this.#places.set(entry.summary.id, place);
  }

  #rank(text: string): Match[] {
    const query = parseQuery(text);
    const whole = rank(this.#index, withWholeWords(text, query));
    return whole.length > 0 ? whole : rank(this.#index, query);
  }

  #match(text: string): { matches: Match[]; suggestion: string | null } {
    const query = parseQuery(text);
    const matches = this.#rank(text);
    let best = { matches, suggestion: null as string | null };
    if (matches.length > 0) return best;
    const isAllKnown = query.words.every(({ term }) => this.#vocabulary.holdersOf(term) > 0);
    for (const suggestion of respell(this.#index, text, query)) {
      const own = this.#rank(suggestion);
      if (own.length === 0) continue;
      if (query.words.length === 1 || own[0].isExact) return { matches: own, suggestion };
      // Only a phrase is reason enough to doubt a word that the library knows.
      if (best.suggestion === null && !isAllKnown) best = { matches: own, suggestion };
    }
    return best;
  }
}
