import type { FocusContext, FocusResult } from '../core/focus/focus';
import { countParts, partOf } from '../core/snapshot/parts';
import type { Snapshot } from '../core/snapshot/snapshot';
import { askWorker } from '../platform/messages';

const ATTEMPTS = 4;
const RETRY_MILLISECONDS = 100;

async function send(snapshot: Snapshot, context: FocusContext): Promise<FocusResult> {
  const upload = Math.random();
  const parts = countParts(snapshot);
  for (let index = 0; index < parts - 1; index++)
    await askWorker({ type: 'snapshot-part', upload, part: partOf(snapshot, index) });
  return askWorker({
    type: 'judge-focus',
    upload,
    parts,
    part: partOf(snapshot, parts - 1),
    context,
  });
}

/**
 * The model runs in the worker. That keeps its weights out of every page and its time off the
 * page's thread, and its code stays compiled from one page to the next.
 */
export async function askFocus(snapshot: Snapshot, context: FocusContext): Promise<FocusResult> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await send(snapshot, context);
    } catch (error) {
      // The browser can stop the worker in the middle of a request.
      if (attempt === ATTEMPTS) throw error;
      await new Promise((resolve) => setTimeout(resolve, attempt * RETRY_MILLISECONDS));
    }
  }
}
