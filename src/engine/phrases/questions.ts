// What in a prompt's own text changes the meaning of its buttons, matched against lower-cased text.
import { patternsIn } from './join';
import { questions } from './languages';

const any = patternsIn(questions);

/** A question to which "Yes" is the refusal. */
export const ASKS_TO_REFUSE = new RegExp(`${any('ASKS_TO_REFUSE')}[^.!?]{0,80}\\?`);

export const BARE_NO = new RegExp(`^${any('BARE_NO')}(?:$|[ ,.!])`);

/** To refuse such a prompt is to be sent away. */
export const REFUSING_LEAVES = new RegExp(any('REFUSING_LEAVES'));
