import {
  ACCEPTS,
  APPLIES,
  COMMITS,
  EXTRAS,
  NECESSARY,
  ONLY,
  REFUSES,
  UNDOES_REFUSAL,
  WITHHOLDS,
} from '../phrases/buttons';

// The model reads a bag of fragments, in which "accept non-essential" is much like "accept
// essential". These read a normalised label for what pressing it would do.

export function commits(text: string): boolean {
  return COMMITS.test(` ${text} `);
}

export function isSafeRefusal(text: string): boolean {
  const padded = ` ${text} `;
  if (commits(text) || UNDOES_REFUSAL.test(padded)) return false;
  const rest = padded.replace(WITHHOLDS, '');
  const accepts = ACCEPTS.test(rest);
  if (!accepts && (rest !== padded || REFUSES.test(rest))) return true;
  // A bare "necessary cookies" heads a category, and answers nothing.
  return NECESSARY.test(rest) && !EXTRAS.test(rest) && (accepts || ONLY.test(rest));
}

export function isSafeSettings(text: string): boolean {
  // "Manage consent" names consent without giving it.
  const padded = ` ${text} `.replace(/ (?:consent|einwilligungs|toestemming|zgod[ay])\S*/g, '');
  return !commits(text) && !ACCEPTS.test(padded) && !APPLIES.test(padded);
}
