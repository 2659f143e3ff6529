import { hashOf } from '../../common/hash';
import { ACCEPT, CLOSE, OPEN_SETTINGS, PASS, REFUSE, SAVE } from '../phrases/buttons';
import { likelyRoles, type ButtonModel } from './model';
import { normalise } from './normalise';
import { canHaveRole } from './vetoes';

export type ButtonRole = 'refuse' | 'accept' | 'settings' | 'save' | 'close' | 'pass' | 'other';

/** Anything longer is a sentence, or several controls read as one. */
const MAX_LENGTH = 80;

const LISTED: [RegExp, ButtonRole][] = [
  [REFUSE, 'refuse'],
  [OPEN_SETTINGS, 'settings'],
  [SAVE, 'save'],
  [CLOSE, 'close'],
  [PASS, 'pass'],
  [ACCEPT, 'accept'],
];

export function judgeLabel(label: string, model: ButtonModel): ButtonRole {
  const text = normalise(label);
  if (!text || text.length > MAX_LENGTH) return 'other';
  // A list matches the whole label, so it needs no veto, and "save and exit" would fail one.
  const listed = LISTED.find(([phrases]) => phrases.test(text));
  if (listed) return listed[1];
  const roles = likelyRoles(text, model).filter((role) => canHaveRole(text, role));
  if (roles.length !== 1) return 'other';
  const [role] = roles;
  // No veto lists all that may follow "reject and", so a word that is new to the model is one.
  const isFamiliar = (word: string): boolean => model.answerWords.has(hashOf(word));
  return role !== 'refuse' || text.split(' ').every(isFamiliar) ? role : 'other';
}
