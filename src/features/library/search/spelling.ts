import { parseQuery, type Query, type QueryWord } from './query';
import { scoreAll } from './rank';
import type { TermIndex } from './term-index';
import { isUnspaced } from './words';

const MIN_LENGTH = 3;
const TWO_EDITS_FROM = 8;
const MAX_CHOICES = 6;
const MAX_UNKNOWN = 3;

function isCorrectable({ term }: QueryWord): boolean {
  return term.length >= MIN_LENGTH && !isUnspaced(term) && /\p{L}/u.test(term);
}

/** Known terms that may have been meant, nearest and then commonest first. A swap is one edit. */
function choicesFor(index: TermIndex, term: string): string[] {
  const swaps = Array.from({ length: term.length - 1 }, (_, at): [string, number] => [
    term.slice(0, at) + term[at + 1] + term[at] + term.slice(at + 2),
    1,
  ]);
  const edits = new Map([
    ...index.vocabulary.near(term, term.length >= TWO_EDITS_FROM ? 2 : 1),
    ...swaps,
  ]);
  return [...edits]
    .filter(([choice]) => choice !== term && index.vocabulary.holdersOf(choice) > 0)
    .sort(
      (a, b) => a[1] - b[1] || index.vocabulary.holdersOf(b[0]) - index.vocabulary.holdersOf(a[0]),
    )
    .map(([choice]) => choice);
}

/** The choices for one word that occur in a document with the `others`. */
function fittingChoices(index: TermIndex, word: QueryWord, others: QueryWord[]): string[] {
  const among = scoreAll(index, others);
  if (among?.size === 0) return [];
  const choices = choicesFor(index, word.term);
  return [...(among ? index.heldAmong(choices, among) : choices)].slice(0, MAX_CHOICES);
}

function replace(text: string, { from, to }: QueryWord, term: string): string {
  // Hangul is indexed as letters, and is shown as syllables.
  return text.slice(0, from) + term.normalize() + text.slice(to);
}

/** Respellings of a query that found nothing, the likeliest first. */
export function respell(index: TermIndex, text: string, { words }: Query): string[] {
  const unknown = words.filter(
    (word) => index.vocabulary.holdersOf(word.term) === 0 && index.scoreWord(word).size === 0,
  );
  if (unknown.length > MAX_UNKNOWN || !unknown.every(isCorrectable)) return [];
  const known = words.filter((word) => !unknown.includes(word));
  const [first, ...later] = unknown;
  if (later.length > 0) {
    const [choice] = fittingChoices(index, first, known);
    if (choice === undefined) return [];
    const mended = replace(text, first, choice);
    return respell(index, mended, parseQuery(mended));
  }
  // A slip can make another real word, and that is then likely to be among the query's rarest.
  const suspects = first
    ? [first]
    : words
        .filter(isCorrectable)
        .sort((a, b) => index.vocabulary.holdersOf(a.term) - index.vocabulary.holdersOf(b.term))
        .slice(0, MAX_UNKNOWN);
  return suspects.flatMap((suspect) =>
    fittingChoices(
      index,
      suspect,
      words.filter((word) => word !== suspect),
    ).map((choice) => replace(text, suspect, choice)),
  );
}
