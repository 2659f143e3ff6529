const UNSPACED =
  '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}ーｰ';
const UNSPACED_LETTER = `(?=[\\p{L}\\p{N}])[${UNSPACED}][\\p{M}ﾞﾟ]{0,20}`;
/** A pattern that repeats without limit runs out of stack on a very long run. */
const MAX_RUN = 10_000;
/** Soft hyphens and joiners do not end a word. The first choice takes "C++" and "C#", and is otherwise only a fast path. */
const WORD = new RegExp(
  `([A-Za-z](?:\\+\\+(?![A-Za-z+])|#(?![A-Za-z0-9]))|[A-Za-z0-9]{1,200}(?![A-Za-z0-9\\u00aa-\\u1fff\\u200c\\u200d\\ufb00-\\ufb06]))|((?:${UNSPACED_LETTER}){1,${MAX_RUN}})|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}\\u00ad]|\\u200c|\\u200d){0,${MAX_RUN}}`,
  'gu',
);
const LETTER = new RegExp(UNSPACED_LETTER, 'gu');
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
/** Accents, and the vowel points that Hebrew and Arabic mostly leave out. Indic vowel signs stay. */
const OPTIONAL_MARKS =
  /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0640|\u00ad|\u200c|\u200d/g;
const SPELLINGS: Record<string, string> = {
  ß: 'ss',
  ς: 'σ',
  ı: 'i',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  æ: 'ae',
  œ: 'oe',
};
const MAX_TERM_LENGTH = 64;

function fold(word: string): string {
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(OPTIONAL_MARKS, '')
    .replace(/[ßςıøłđæœ]/g, (letter) => SPELLINGS[letter]);
}

export type Visitor = (term: string, from: number, to: number) => void;

function visitPairs(run: string, start: number, visit: Visitor): void {
  const letters = run.match(LETTER) ?? [];
  let from = start;
  for (let index = 0; index < Math.max(1, letters.length - 1); index++) {
    const pair = letters[index] + (letters[index + 1] ?? '');
    visit(pair.normalize('NFKC'), from, from + pair.length);
    from += letters[index].length;
  }
}

/**
 * Visits a text's terms, without case or accents. Scripts with no spaces give overlapping pairs of
 * letters: a dictionary would cut a short query otherwise than the page, and so miss it.
 */
export function eachTerm(text: string, visit: Visitor): void {
  for (const { 0: word, 1: plain, 2: unspaced, index } of text.matchAll(WORD)) {
    if (unspaced) visitPairs(word, index, visit);
    else {
      const term = (plain ? word.toLowerCase() : fold(word)).slice(0, MAX_TERM_LENGTH);
      if (term) visit(term, index, index + word.length);
    }
  }
}

export function termsOf(text: string): string[] {
  const terms: string[] = [];
  eachTerm(text, (term) => terms.push(term));
  return terms;
}

export function isUnspaced(term: string): boolean {
  return STARTS_UNSPACED.test(term);
}

export function isLoneLetter(term: string): boolean {
  return term.match(LETTER)?.length === 1;
}
