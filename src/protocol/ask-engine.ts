import type { Brief, Judgement, Tree } from '../engine/judgement';
import type { Measurements, Questions } from '../engine/snapshot/measured-layout';
import type { PageMeta } from '../engine/snapshot/snapshot';
import { withRetries } from '../platform/retry';
import type { SentTree } from './engine-messages';
import { askWorker } from './transport';

/** Few enough to serialise in a short task. Most pages fit in one message. */
const TOKENS_PER_MESSAGE = 40_000;
let lastId = 0;

/** Sends all but the end of a large tree, and returns the rest for the message that needs it. */
export async function upload({ tokens, ancestors }: Tree): Promise<SentTree> {
  if (tokens.length <= TOKENS_PER_MESSAGE) return { tokens, ancestors };
  const id = ++lastId;
  let length = 0;
  while (tokens.length - length > TOKENS_PER_MESSAGE) {
    const part = tokens.slice(length, (length += TOKENS_PER_MESSAGE));
    await askWorker({ type: 'upload', id, tokens: part });
  }
  return { tokens: tokens.slice(length), ancestors, upload: { id, length } };
}

/**
 * Has the worker judge some trees, and measures what it asks for on the way. A worker that was
 * stopped in between has lost them, and they are sent again.
 */
export async function askForJudgements(
  meta: PageMeta,
  subjects: { tree: Tree; brief: Brief }[],
  measure: (questions: (Questions | null)[]) => Promise<(Measurements | null)[]>,
  signal?: AbortSignal,
): Promise<Judgement[]> {
  let latest = 0;
  const outcome = await withRetries(async () => {
    const pass = (latest = ++lastId);
    const trees = [];
    for (const { tree, brief } of subjects) trees.push({ tree: await upload(tree), brief });
    let step = await askWorker({ type: 'judge', pass, meta, trees });
    while ('questions' in step) {
      if (pass !== latest) throw new Error('A later attempt has taken over.');
      let measurements: (Measurements | null)[];
      try {
        measurements = await measure(step.questions);
      } catch (error) {
        // The page's own fault, which another attempt would only repeat.
        return { error };
      }
      step = await askWorker({ type: 'measured', pass, measurements });
    }
    return step;
  }, signal);
  if ('error' in outcome) throw outcome.error;
  return outcome.judgements;
}
