import { HASH_MASK, HASH_PRIME, HASH_SEED, hashOf, mix } from '../../../common/hash';
import { isThirdParty } from '../../signals/addresses';
import type { Page } from '../../signals/page';
import { nameTokens } from '../../signals/names';
import { logitsOf, sumOf, type Linear } from '../linear';
import { tokensOfCues } from './words';

/** How much likelier than content each kind of noise is, as logits. */
export type Leaning = [ad: number, share: number, nag: number];

const MAX_LENGTH = 160;
const GRAM = 4;
const IN_ADDRESS = hashOf('address');
export const NO_LEANING: Leaning = [-8, -8, -8];

/** An element's class, id and other names. A state such as `has-ads` differs from `ads` by its pair of words. */
export function tokensOfNames(page: Page, node: number): number[] {
  const names = `${page.names[node].slice(0, MAX_LENGTH)} ${page.purpose[node]}`;
  const tokens = names.split(' ').flatMap((name) => {
    const words = nameTokens(name);
    return [...words, ...words.map((word, at) => mix(words[at - 1] ?? 0, word))];
  });
  let letters = 0;
  for (let at = 0; at < names.length; at++) {
    const code = names.charCodeAt(at) | 32;
    letters = code >= 97 && code <= 122 ? letters + 1 : 0;
    if (letters < GRAM) continue;
    let hash = HASH_SEED + 1;
    for (let back = 0; back < GRAM; back++)
      hash = Math.imul(hash ^ (names.charCodeAt(at - back) | 32), HASH_PRIME);
    tokens.push(hash & HASH_MASK);
  }
  return tokens;
}

export function tokensOfAddress(page: Page, node: number): number[] {
  const address = page.address[node];
  if (address.startsWith('data:')) return [];
  const kind = hashOf(`${page.tag[node]} ${isThirdParty(page, node)}`);
  return [kind, ...nameTokens(address.slice(0, MAX_LENGTH)).map((word) => mix(IN_ADDRESS, word))];
}

/** What each element's names and address suggest. */
export function readMarkup(page: Page, model: Linear): Record<'names' | 'addresses', Leaning[]> {
  const leanings = (
    cue: string,
    keyOf: (node: number) => string,
    tokensOf: (page: Page, node: number) => number[],
  ): Leaning[] => {
    const known = new Map([['', NO_LEANING]]);
    const cues = sumOf(model, tokensOfCues(cue));
    return page.tag.map((_, node) => {
      const key = keyOf(node);
      let leaning = known.get(key);
      if (leaning) return leaning;
      const [, ad, share, nag] = logitsOf(model, [sumOf(model, tokensOf(page, node))], cues);
      known.set(key, (leaning = [ad, share, nag]));
      return leaning;
    });
  };
  return {
    names: leanings('names', (node) => page.names[node] + page.purpose[node], tokensOfNames),
    addresses: leanings(
      'address',
      (node) => page.address[node] && page.tag[node] + page.address[node],
      tokensOfAddress,
    ),
  };
}
