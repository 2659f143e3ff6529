import { hashOf } from '../../common/hash';
import { ACCEPTS, ACKNOWLEDGE, CLOSE, OPEN_SETTINGS, REFUSE, SAVE } from '../phrases/buttons';
import { predictRole, type ButtonModel } from './model';
import { normalise } from './normalise';
import { commits, isSafeRefusal, isSafeSettings } from './vetoes';

export type ButtonRole = 'refuse' | 'accept' | 'settings' | 'save' | 'close' | 'other';

/** Anything longer is a sentence, or several controls read as one. */
const MAX_LENGTH = 80;

const LISTED: [RegExp, ButtonRole][] = [
  [REFUSE, 'refuse'],
  [OPEN_SETTINGS, 'settings'],
  [SAVE, 'save'],
  [CLOSE, 'close'],
  [ACKNOWLEDGE, 'accept'],
];

export function judgeLabel(label: string, model: ButtonModel): ButtonRole {
  const text = normalise(label);
  if (!text || text.length > MAX_LENGTH) return 'other';
  // A list matches the whole label, so it needs no veto, and "save and exit" would fail one.
  const listed = LISTED.find(([phrases]) => phrases.test(text));
  if (listed) return listed[1];
  if (commits(text)) return 'other';
  const role = predictRole(text, model);
  if (role === 'settings') return isSafeSettings(text) ? role : 'other';
  if (role === 'refuse') {
    // No veto lists all that may follow "reject and", so a word that is new to the model is one.
    const isFamiliar = text.split(' ').every((word) => model.refusalWords.has(hashOf(word)));
    return isFamiliar && isSafeRefusal(text) ? role : 'other';
  }
  return role === 'other' && text.length < 20 && ACCEPTS.test(` ${text} `) && !isSafeRefusal(text)
    ? 'accept'
    : role;
}
