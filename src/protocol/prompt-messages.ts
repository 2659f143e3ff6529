import * as v from 'valibot';
import { message } from './message';
import { PROMPT_KINDS } from './report';

const kind = v.picklist(PROMPT_KINDS);
const size = v.object({ width: v.number(), height: v.number() });

/** From a page that answers a prompt. Nothing is begun or pressed while that setting is off. */
export const PROMPT_MESSAGES = {
  /** Injects the answerer, and replies false if the page has just been answered and asks again. */
  'begin-answer': message({ kind }).replying<boolean>(),
  /** Replies whether an answer was pressed in one of the frames with these sizes. */
  'answer-frames': message({
    kind,
    frames: v.pipe(v.array(size), v.maxLength(3)),
  }).replying<boolean>(),
  /** From the answerer, before it presses. Replies false once the answer has been called off. */
  'may-press': message({ isAnswer: v.boolean() }).replying<boolean>(),
  /** Calls the answer off, also in frames. Replies whether its last press was an answer, and not a step towards one. */
  'end-answer': message({}).replying<boolean>(),
  /** Replies whether the document before this one, at the same address, has just pressed a refusal. */
  'was-refused': message({}).replying<boolean>(),
};
