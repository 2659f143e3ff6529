import { hashOf, mix } from '../../common/hash';
import { hintsOf, nameTokens } from '../signals/names';
import type { Ancestor } from '../snapshot/tokens';

export const PLACE_LEVELS = 5;
const PLACE_WORDS = new Set(
  nameTokens(
    'top bottom left right middle mid side inline banner rectangle hero feed body upper lower',
  ),
);

/**
 * Names a slot's place from its lineage, innermost first. Nothing tells a generated word from a
 * rare one, so only words that Winnow knows count, and ids like `ad-x7qk` do not disturb it.
 */
export function placeOf(lineage: Ancestor[]): string {
  let place = 0;
  for (const { tag, names } of lineage.slice(0, PLACE_LEVELS)) {
    if (tag === 'body') break;
    const known = new Set(
      nameTokens(names).filter((token) => PLACE_WORDS.has(token) || hintsOf([token]) !== 0),
    );
    place = [...known]
      .sort((a, b) => a - b)
      .reduce((hash, token) => mix(hash, token), mix(place, hashOf(tag)));
  }
  return place.toString(36);
}
