import type { Match } from './entry';
import type { Query, QueryWord } from './query';
import type { Scores, TermIndex } from './term-index';

/** Word order is weighed for this many of the best matches. */
const REORDERED = 400;
/** The query's words side by side multiply a score by this. */
const PHRASE_BOOST = 4;

/** The rarest word goes first, so that each later one is scored only in the documents left. */
export function scoreAll(index: TermIndex, words: QueryWord[]): Scores | undefined {
  const cost = ({ term, isPrefix }: QueryWord): number =>
    isPrefix && term.length < 3 ? Number.MAX_SAFE_INTEGER : index.vocabulary.holdersOf(term);
  let total: Scores | undefined;
  for (const word of words.toSorted((a, b) => cost(a) - cost(b))) {
    const scores = index.scoreWord(word, total);
    for (const [entry, score] of scores) scores.set(entry, score + (total?.get(entry) ?? 0));
    total = scores;
    if (total.size === 0) break;
  }
  return total;
}

/** Per term number, a bit for each place in the query that the term fills. */
function placesOf(
  { vocabulary }: TermIndex,
  terms: string[],
  unfinished: string | null,
): Uint32Array {
  const places = new Uint32Array(vocabulary.terms.length);
  const fill = (number: number, place: number): void => {
    if (number >= 0) places[number] |= 1 << place;
  };
  terms.forEach((term, place) => fill(vocabulary.numberOf(term), place));
  if (unfinished !== null)
    for (const number of vocabulary.numbersOf((term) => term.startsWith(unfinished)))
      fill(number, terms.length - 1);
  return places;
}

/** How many of the query's pairs of neighbours a text has, and whether it has the whole row (shift-and). */
function findRows(
  sequence: Uint32Array,
  places: Uint32Array,
  length: number,
): { pairs: number; isWhole: boolean } {
  let [previous, row, seen] = [0, 0, 0];
  for (let at = 0; at < sequence.length; at++) {
    const own = places[sequence[at]];
    seen |= (previous << 1) & own;
    row = ((row << 1) | 1) & own;
    if (row & (1 << (length - 1))) return { pairs: length - 1, isWhole: true };
    previous = own;
  }
  return { pairs: (seen >>> 0).toString(2).replaceAll('0', '').length, isWhole: false };
}

/** The documents that have every word, best first. Only the query counts: not age, not use. */
export function rank(index: TermIndex, { words, phrases }: Query): Match[] {
  const byScore = (a: Match, b: Match): number => b.score - a.score;
  let found = [...(scoreAll(index, words) ?? [])]
    .map(([entry, score]): Match => ({ entry, score, isExact: false }))
    .sort(byScore);
  for (const phrase of phrases) {
    const places = placesOf(index, phrase, null);
    found = found.filter(({ entry }) => findRows(entry.sequence, places, phrase.length).isWhole);
  }
  if (found.length === 0) return found;

  const [{ length }, last] = [words, words[words.length - 1]];
  const terms = words.map(({ term }) => term);
  const places = placesOf(index, terms, length > 1 && last.isPrefix ? last.term : null);
  for (const match of found.slice(0, REORDERED)) {
    const { sequence, titleLength } = match.entry;
    const text = length > 1 ? sequence : sequence.subarray(0, titleLength);
    const { pairs, isWhole } = findRows(text, places, length);
    match.isExact = isWhole;
    if (length > 1) match.score *= isWhole ? PHRASE_BOOST : 1 + pairs / (length - 1);
  }
  return found.sort(byScore);
}
