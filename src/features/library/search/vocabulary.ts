import { distance } from 'fastest-levenshtein';

/** The library's terms, by number. A term that no page has any more is struck out, and its number given to the next. */
export class Vocabulary {
  /** Empty where a term has been struck out. */
  readonly terms: string[];
  /** By number, the pages that have it, and those that have it in their title. */
  readonly holders: number[];
  readonly titleHolders: number[];
  /** The numbers whose term has changed, for whoever stores them. */
  readonly changed = new Set<number>();
  readonly #numbers = new Map<string, number>();
  readonly #free: number[] = [];

  constructor(terms: string[] = []) {
    this.terms = terms;
    this.holders = terms.map(() => 0);
    this.titleHolders = [...this.holders];
    terms.forEach((term, number) =>
      term ? this.#numbers.set(term, number) : this.#free.push(number),
    );
  }

  /** -1 for a term that no page has. */
  numberOf(term: string): number {
    return this.#numbers.get(term) ?? -1;
  }

  holdersOf(term: string): number {
    return this.holders[this.numberOf(term)] ?? 0;
  }

  numbersOf(test: (term: string) => boolean): number[] {
    const { terms } = this;
    const numbers: number[] = [];
    for (let number = 0; number < terms.length; number++)
      if (terms[number] !== '' && test(terms[number])) numbers.push(number);
    return numbers;
  }

  /** Known terms within an edit distance, with that distance. */
  near(term: string, edits: number): [string, number][] {
    const isNear = (own: string): boolean =>
      Math.abs(own.length - term.length) <= edits && distance(own, term) <= edits;
    return this.numbersOf(isNear).map((number) => [
      this.terms[number],
      distance(this.terms[number], term),
    ]);
  }

  enrol(term: string): number {
    const known = this.#numbers.get(term);
    if (known !== undefined) return known;
    const number = this.#free.pop() ?? this.terms.length;
    // A copy, because a slice of a page's text would keep all of that text in memory.
    this.terms[number] = Array.from(term).join('');
    this.holders[number] = this.titleHolders[number] = 0;
    this.#numbers.set(this.terms[number], number);
    this.changed.add(number);
    return number;
  }

  strikeOut(number: number): void {
    this.#numbers.delete(this.terms[number]);
    this.terms[number] = '';
    this.#free.push(number);
    this.changed.add(number);
  }
}
