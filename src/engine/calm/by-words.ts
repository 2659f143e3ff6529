import { chanceOf, likeliest, type Meaning } from './features/words';
import { POLICY } from './policy';
import { NAG_ROLES, type NoiseRole } from './roles';

const NOISE = ['consent', ...NAG_ROLES] as const;

/** The role that an overlay's words are sure of, if that is noise. */
export function roleByWords(meaning: Meaning): NoiseRole | null {
  const role = likeliest(meaning, NOISE);
  return chanceOf(meaning, NOISE) >= (POLICY[role].byWords ?? Infinity) ? role : null;
}

/** The trees know little of most languages, so they never overrule words that may be a message. */
export function wordsAllow(meaning: Meaning): boolean {
  return chanceOf(meaning, [...NOISE, 'ad', 'share']) >= 0.8;
}
