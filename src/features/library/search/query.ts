import { eachTerm, isLoneLetter, isUnspaced } from './words';

export interface QueryWord {
  term: string;
  /** Its place in the typed text. */
  from: number;
  to: number;
  /** It also matches the terms that it starts, or ends. */
  isPrefix: boolean;
  isSuffix: boolean;
}

export interface Query {
  words: QueryWord[];
  /** Terms that must stand together, in this order. */
  phrases: string[][];
}

export const MIN_PREFIX = 3;
const MIN_SUFFIX = 4;
const MAX_WORDS = 32;

/** Reads keywords, `"a phrase"`, `prefix*` and `*suffix`. */
export function parseQuery(text: string): Query {
  const quotes = [...text.matchAll(/["“”„«»][^"“”„«»]+["“”«»]/g)];
  const phrases = quotes.map((): string[] => []);
  const words: QueryWord[] = [];
  eachTerm(text, (term, from, to) => {
    if (words.length === MAX_WORDS) return;
    const quote = quotes.findIndex(
      ({ 0: all, index }) => from > index && from < index + all.length,
    );
    const [opensLeft, opensRight] = [text[from - 1] === '*', text[to] === '*'];
    const word = { term, from, to, isPrefix: false, isSuffix: false };
    words.push(word);
    if (isLoneLetter(term)) word.isPrefix = word.isSuffix = true;
    else if (quote >= 0) phrases[quote].push(term);
    else if (isUnspaced(term)) return;
    else if (opensLeft || opensRight) [word.isPrefix, word.isSuffix] = [opensRight, opensLeft];
    else {
      // A last word may be half typed.
      word.isPrefix = term.length >= MIN_PREFIX || (to === text.length && words.length > 1);
      word.isSuffix = term.length >= MIN_SUFFIX;
    }
  });
  return { words, phrases: phrases.filter(({ length }) => length > 1) };
}

/**
 * Of several words, the finished ones are meant whole: "log in" does not ask for "logic" and "index".
 * The last may be half typed, and a star says otherwise.
 */
export function withWholeWords(text: string, { words, phrases }: Query): Query {
  const whole = (word: QueryWord): QueryWord =>
    words.length === 1 ||
    isLoneLetter(word.term) ||
    text[word.from - 1] === '*' ||
    text[word.to] === '*'
      ? word
      : {
          ...word,
          isPrefix: word.isPrefix && word.to === text.length && word.term.length >= MIN_PREFIX,
          isSuffix: false,
        };
  return { words: words.map(whole), phrases };
}

export type WordPattern = Pick<QueryWord, 'term' | 'isPrefix' | 'isSuffix'>;

export function matches({ term, isPrefix, isSuffix }: WordPattern, found: string): boolean {
  return (
    found === term || (isPrefix && found.startsWith(term)) || (isSuffix && found.endsWith(term))
  );
}
