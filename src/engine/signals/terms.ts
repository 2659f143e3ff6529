import { HASH_MASK, HASH_PRIME, HASH_SEED } from '../../common/hash';

const DIGIT = 48;

/**
 * Appends the hashes of a text's first words, up to `limit` terms in all. Case is folded for Latin
 * letters, every digit reads as 0, each Han or kana character is a word, and so is a currency sign.
 */
export function appendTerms(text: string, terms: number[], limit: number): void {
  let hash = HASH_SEED;
  let previous = 0;
  for (let index = 0; index <= text.length && terms.length < limit; index++) {
    let code = index < text.length ? text.charCodeAt(index) : 32;
    if (code >= 65 && code <= 90) code |= 32;
    else if (code >= 48 && code <= 57) code = DIGIT;
    if (
      (code >= 97 && code <= 122) ||
      code === DIGIT ||
      (code >= 0xc0 && code < 0x2000) ||
      code >= 0xa000
    ) {
      hash = Math.imul(hash ^ code, HASH_PRIME);
      previous = code;
      continue;
    }
    if (previous !== 0) terms.push(hash & HASH_MASK);
    hash = HASH_SEED;
    previous = 0;
    // $ % ? £ © €
    const standsAlone =
      code >= 0x3040 ||
      code === 36 ||
      code === 37 ||
      code === 63 ||
      code === 0xa3 ||
      code === 0xa9 ||
      code === 0x20ac;
    if (standsAlone && terms.length < limit)
      terms.push(Math.imul(HASH_SEED ^ code, HASH_PRIME) & HASH_MASK);
  }
}

export function termsOf(text: string, limit: number): number[] {
  const terms: number[] = [];
  appendTerms(text, terms, limit);
  return terms;
}
