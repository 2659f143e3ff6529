import { isConsentText } from '../signals/consent-text';
import { chanceOf, likeliest, type Meaning } from './features/words';
import { POLICY, SURE_OF_WORDS } from './policy';
import { NAG_ROLES, type NoiseRole } from './roles';

const MAYBE_CONSENT = 0.15;
const NOISE = ['consent', ...NAG_ROLES] as const;

/** The role that an overlay's words are sure of, if that is noise. */
export function roleByWords(meaning: Meaning, text: string): NoiseRole | null {
  const role = likeliest(meaning, NOISE);
  const chance = chanceOf(meaning, NOISE);
  if (chance >= (POLICY[role].byWords ?? Infinity)) return role;
  // Many consent prompts are worded like walls.
  return role === 'consent' && chance >= MAYBE_CONSENT && isConsentText(text.toLowerCase())
    ? role
    : null;
}

/** The trees know little of most languages, so they never overrule words that may be a message. */
export function wordsAllow(meaning: Meaning): boolean {
  return chanceOf(meaning, [...NOISE, 'ad', 'share']) >= SURE_OF_WORDS;
}
