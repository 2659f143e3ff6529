import {
  ACCEPTS,
  ADS,
  APPLIES,
  CHOOSING,
  COMMITS,
  EXTRAS,
  NECESSARY,
  ONLY,
  REFUSES,
  UNDOES_REFUSAL,
  WITHHOLDS,
} from '../phrases/buttons';
import { SETTINGS } from '../phrases/controls';
import type { LearntRole } from './model';

// The model reads a bag of fragments, in which "accept non-essential" is much like "accept
// essential". These read a normalised label for what pressing it would do.

export function commits(text: string): boolean {
  return COMMITS.test(` ${text} `);
}

function isSafeRefusal(text: string): boolean {
  const padded = ` ${text} `;
  if (UNDOES_REFUSAL.test(padded) || SETTINGS.test(text)) return false;
  const rest = padded.replace(WITHHOLDS, '');
  const accepts = ACCEPTS.test(rest);
  if (!accepts && (rest !== padded || REFUSES.test(rest))) return true;
  // A bare "necessary cookies" heads a category, and answers nothing.
  return NECESSARY.test(rest) && !EXTRAS.test(rest) && (accepts || ONLY.test(rest));
}

function isSafeSettings(text: string): boolean {
  // "Manage consent" names consent without giving it.
  const padded = ` ${text} `.replace(
    /(?<! i) (?:consent(?! to )|einwilligungs|toestemming|zgod[ay])\S*/g,
    '',
  );
  return CHOOSING.test(text) && ![ACCEPTS, APPLIES, ADS].some((veto) => veto.test(padded));
}

export function canHaveRole(text: string, role: LearntRole): boolean {
  if (commits(text)) return false;
  if (role === 'settings') return isSafeSettings(text);
  return isSafeRefusal(text) === (role === 'refuse');
}
