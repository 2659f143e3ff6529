import { hashOf } from '../../../src/common/hash';
import { termsOf } from '../../../src/features/library/search/words';
import type { CorpusPage } from './corpus';

export interface Probe {
  id: string;
  text: string;
  /** The page shows these words in this order, before any cleaning. */
  isOnPage: boolean;
}

const QUERY_WORDS = 8;
const MIN_TYPO_LETTERS = 4;

/** The first words of each labelled phrase. */
export function probesOf(corpus: CorpusPage[], kind: 'with' | 'without'): Probe[] {
  const spaced = (text: string): string => ` ${termsOf(text).join(' ')} `;
  return corpus.flatMap(({ id, rawText, labels }) => {
    const shown = spaced(rawText);
    return labels[kind]
      .map((phrase) =>
        phrase
          .replace(/["“”„«»*]/g, ' ')
          .trim()
          .split(/\s+/)
          .slice(0, QUERY_WORDS)
          .join(' '),
      )
      .filter((text) => termsOf(text).length > 0)
      .map((text) => ({ id, text, isOnPage: shown.includes(spaced(text)) }));
  });
}

/** One letter of one word is dropped, added, replaced or swapped, as the text's hash decides. */
export function withTypo(text: string): string | null {
  const words = [...text.matchAll(new RegExp(`[a-z]{${MIN_TYPO_LETTERS},}`, 'gi'))];
  if (words.length === 0) return null;
  const pick = (purpose: string, count: number): number => (hashOf(purpose + text) >> 8) % count;
  const { 0: word, index } = words[pick('word', words.length)];
  const at = index + pick('place', word.length - 1);
  const others = 'abcdefghijklmnopqrstuvwxyz'.replace(text[at].toLowerCase(), '');
  const letter = others[pick('letter', others.length)];
  const [first, second] = [text[at], text[at + 1]];
  const swapped = first === second ? first : second + first;
  const edits = [second, letter + first + second, letter + second, swapped];
  return text.slice(0, at) + edits[pick('edit', edits.length)] + text.slice(at + 2);
}
