import { isRemoved } from '../../../page/session/block';
import type { Session } from '../../../page/session/session';
import type { Subscriber } from '../../../page/session/subscriber';
import { isAlive, warnOfWorker } from '../../../platform/alive';
import { withRetries } from '../../../platform/retry';
import { askWorker } from '../../../protocol/transport';

/** Tells the toolbar's badge, an open popup and outside scripts how the page stands. */
export function announcer(session: Session): Subscriber {
  let hasMarked = false;
  const count = (): number => session.blocks.outermost().filter(isRemoved).length;
  return {
    onChange() {
      if (session.state === 'pending' || !isAlive()) return;
      if (session.isSettled && !hasMarked) {
        hasMarked = true;
        performance.mark('winnow:settled');
      }
      withRetries(() => askWorker({ type: 'badge', count: count() })).catch(warnOfWorker);
    },
  };
}
