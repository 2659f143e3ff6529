import * as v from 'valibot';
import { message } from './message';
import { PROMPT_KINDS } from './report';

const kind = v.picklist(PROMPT_KINDS);
const size = v.object({ width: v.number(), height: v.number() });

/** From a page that answers a prompt. The worker refuses them all while that setting is off. */
export const PROMPT_MESSAGES = {
  /** Injects the answerer, and replies false if the page has just been answered and asks again. */
  'begin-answer': message({ kind }).replying<boolean>(),
  /** Replies whether an answer was pressed in one of the frames with these sizes. */
  'answer-frames': message({
    kind,
    frames: v.pipe(v.array(size), v.maxLength(3)),
  }).replying<boolean>(),
  /** Runs one of autoconsent's own snippets in the page's world. */
  'run-snippet': message({ name: v.string() }).replying<boolean>(),
};
