import { matches, type QueryWord } from './query';
import { eachTerm } from './words';

/** Text in pieces, of which the odd ones match. It is never markup. */
export type Marked = string[];

interface Hit {
  from: number;
  to: number;
  word: number;
}

const LENGTH = 240;
const LEAD = 40;
const MAX_HITS = 2000;
const MAX_SCANNED = 200_000;

function hitsIn(text: string, words: QueryWord[]): Hit[] {
  const hits: Hit[] = [];
  if (words.length === 0) return hits;
  const counts = words.map(() => 0);
  eachTerm(text, (term, from, to) => {
    const word = words.findIndex((own) => matches(own, term));
    if (word >= 0 && counts[word]++ < MAX_HITS) hits.push({ from, to, word });
  });
  return hits;
}

function cut(text: string, hits: Hit[], from: number, to: number): Marked {
  const pieces: Marked = [];
  let at = from;
  for (const hit of hits) {
    if (hit.from < from || hit.to > to) continue;
    // Neighbours, and the overlapping pairs of an unspaced script, make one mark.
    if (pieces.length > 0 && text.slice(at, hit.from).trim() === '')
      pieces[pieces.length - 1] += text.slice(at, hit.to);
    else pieces.push(text.slice(at, hit.from), text.slice(hit.from, hit.to));
    at = hit.to;
  }
  return [...pieces, text.slice(at, to)];
}

export function mark(text: string, words: QueryWord[]): Marked {
  return cut(text, hitsIn(text, words), 0, text.length);
}

/** How many of the query's words a text has. */
export function countMatched(text: string, words: QueryWord[]): number {
  return new Set(hitsIn(text, words).map(({ word }) => word)).size;
}

/** Where most of the query's words stand, and most of them in its order. */
function bestStart(hits: Hit[]): number {
  let best = { from: 0, worth: 0 };
  hits.forEach(({ from }, first) => {
    const [words, pairs] = [new Set<number>(), new Set<number>()];
    for (let at = first; at < hits.length && hits[at].to <= from + LENGTH - LEAD; at++) {
      const { word } = hits[at];
      words.add(word);
      if (at > first && hits[at - 1].word === word - 1 && hits[at].from - hits[at - 1].to <= 2)
        pairs.add(word);
    }
    if (words.size + pairs.size > best.worth) best = { from, worth: words.size + pairs.size };
  });
  return best.from;
}

/** The nearest place at or before `at` that splits no word, or else no character. */
function edgeBefore(text: string, at: number): number {
  if (at <= 0 || at >= text.length) return Math.max(0, Math.min(at, text.length));
  const space = text.lastIndexOf(' ', at);
  if (space >= 0 && at - space < LEAD / 2) return space;
  return (text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at;
}

/** Of a very long text, the stretch from just before the query's first word. */
function stretchOf(text: string, words: QueryWord[]): string {
  if (text.length <= MAX_SCANNED) return text;
  const first = text.toLowerCase().indexOf(words.at(0)?.term ?? '');
  const from = edgeBefore(text, first - 2 * LEAD);
  return text.slice(from, from + MAX_SCANNED);
}

export function snippetOf(whole: string, words: QueryWord[]): Marked {
  const text = stretchOf(whole, words);
  const hits = hitsIn(text, words);
  const start = bestStart(hits) - LEAD;
  const from = edgeBefore(text, start < LEAD / 2 ? 0 : start);
  const to = edgeBefore(text, Math.max(0, start) + LENGTH + LEAD / 2);
  const pieces = cut(text, hits, from, to);
  if (from > 0) pieces[0] = `…${pieces[0]}`;
  if (to < text.length) pieces[pieces.length - 1] += ' …';
  return pieces;
}
