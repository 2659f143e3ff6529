import type { FocusContext, FocusResult } from '../engine/focus/focus';
import { countParts, partOf } from '../engine/snapshot/parts';
import type { Snapshot } from '../engine/snapshot/snapshot';
import { askWorker } from './messages';
import { withRetries } from '../platform/retry';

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
export function askFocus(snapshot: Snapshot, context: FocusContext): Promise<FocusResult> {
  return withRetries(() => send(snapshot, context));
}
