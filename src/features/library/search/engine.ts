import { plainTextOf } from '../content/plain-text';
import type { SavedPage } from '../store/page';
import { collapse } from './collapse';
import type { Entry, Match } from './entry';
import { Families } from './families';
import { TopicCleaner, type Sorted } from './less-related';
import { parseQuery, withWholeWords } from './query';
import { rank } from './rank';
import { respell } from './spelling';
import { TermIndex } from './term-index';
import { termsOf } from './words';

export interface Found extends Sorted {
  /** Set when the query found nothing, and these are the results of this respelling. */
  suggestion: string | null;
}

/** The page's text, and the captions that are not in it. */
export function searchedTextOf({ html, pictures }: SavedPage): string {
  const text = plainTextOf(html);
  const captions = pictures.map(({ caption }) => caption).filter((own) => !text.includes(own));
  return [text, ...new Set(captions)].join(' ');
}

/** Searches saved pages. It keeps their terms as numbers, and none of their text. */
export class Engine {
  readonly #index = new TermIndex();
  readonly #families = new Families();
  readonly #cleaner = new TopicCleaner(this.#index);
  readonly #entries: Entry[] = [];
  readonly #places = new Map<string, number>();

  get size(): number {
    return this.#places.size;
  }

  put(id: string, page: SavedPage): void {
    this.delete(id);
    const { url, title, genre, isNews, savedAt, pictures } = page;
    const [place, titleTerms] = [this.#entries.length, termsOf(title)];
    const sequence = this.#index.insert(place, titleTerms, termsOf(searchedTextOf(page)));
    this.#entries.push({
      summary: { id, url, title, genre, isNews, savedAt, pictureCount: pictures.length },
      sequence,
      titleLength: titleTerms.length,
      family: this.#families.join(url, sequence.subarray(titleTerms.length)),
    });
    this.#places.set(id, place);
  }

  delete(id: string): void {
    this.#cleaner.forget();
    const place = this.#places.get(id);
    if (place === undefined) return;
    this.#index.withdraw(place, this.#entries[place].sequence);
    this.#entries[place].sequence = new Uint32Array();
    this.#places.delete(id);
  }

  /** A blank query lists every page, newest first. */
  search(text: string): Found {
    if (text.trim() === '') {
      const all = [...this.#places.values()]
        .map((place): Match => ({ entry: this.#entries[place], score: 0, isExact: false }))
        .sort((a, b) => b.entry.summary.savedAt - a.entry.summary.savedAt);
      const related = collapse(all, this.#families);
      return { related, lessRelated: [], noiseFraction: 0, judged: 0, suggestion: null };
    }
    const { matches, suggestion } = this.#match(text);
    const results = collapse(matches, this.#families);
    return { ...this.#cleaner.sort(results, termsOf(suggestion ?? text)), suggestion };
  }

  #rank(text: string): Match[] {
    const query = parseQuery(text);
    const whole = rank(this.#index, this.#entries, withWholeWords(text, query));
    return whole.length > 0 ? whole : rank(this.#index, this.#entries, query);
  }

  #match(text: string): { matches: Match[]; suggestion: string | null } {
    const query = parseQuery(text);
    const matches = this.#rank(text);
    let best = { matches, suggestion: null as string | null };
    if (matches.length > 0) return best;
    const isAllKnown = query.words.every(({ term }) => this.#index.holdersOf(term) > 0);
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
