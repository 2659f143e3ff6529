import { HASH_MASK, HASH_PRIME, HASH_SEED, hashOf, mix } from '../../../common/hash';

const MAX_LENGTH = 400;
const SHORT_TEXT = 40;
const SPACE = 32;
const [AS_WORD, AS_CONTROL, AS_WHOLE] = ['word', 'control', 'whole'].map(hashOf);
// Compiled patterns of Unicode's classes would slow the worker's start.
const BLANKS =
  /[\s\u00a0!-#'-/:->[-`{-~\u2010-\u2027\u3001\u3002\u300c-\u3011\uff01\uff08-\uff0e\uff1a]+/g;
const UNSEEN = /[\u00ad\u200b-\u200f\u2060\ufeff]/g;
const SIGNS = /[?%$€£]/g;
const { imul } = Math;

/** A character that says as much as a syllable or a word: Han, kana or Hangul. */
function isDense(code: number): boolean {
  return code >= 0x3040 && code < 0xd800;
}

function plain(text: string): string {
  const words = text
    .trim()
    .slice(0, MAX_LENGTH)
    .toLowerCase()
    .replace(UNSEEN, '')
    .replace(/\d+/g, '0')
    .replace(SIGNS, ' $& ');
  return ` ${words} `.replace(BLANKS, ' ');
}

/** A text in any language as hashes: its character n-grams, its words and its pairs of words. */
export function gramsOf(text: string, isControl: boolean): number[] {
  const line = plain(text);
  const grams: number[] = [];
  let [word, previous] = [AS_WORD, 0];
  for (let start = 0; start < line.length; start++) {
    const first = line.charCodeAt(start);
    let [hash, size] = [HASH_SEED, 0];
    // A dense character counts as two, so that it gives 1- and 2-grams where letters give 2- to 4-grams.
    for (let at = start; at < line.length && size < 4; at++) {
      const code = line.charCodeAt(at);
      const step = isDense(code) ? 2 : 1;
      hash = imul(hash ^ code, HASH_PRIME);
      size += step;
      if (size >= 2) grams.push(hash & HASH_MASK);
    }
    if (first !== SPACE) word = imul(word ^ first, HASH_PRIME);
    else if (start > 0) {
      grams.push(word & HASH_MASK, mix(previous, word));
      if (isControl) grams.push(mix(AS_CONTROL, word));
      [word, previous] = [AS_WORD, word];
    }
  }
  if (line.length <= SHORT_TEXT) grams.push(mix(isControl ? AS_CONTROL : AS_WHOLE, hashOf(line)));
  return grams;
}
