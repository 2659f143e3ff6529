import { isRemoved } from '../../../page/session/block';
import type { Session } from '../../../page/session/session';
import type { Subscriber } from '../../../page/session/subscriber';
import { isAlive, warnOfWorker } from '../../../platform/alive';
import { withRetries } from '../../../platform/retry';
import { askWorker } from '../../../protocol/transport';

const SETTLED_MARK = 'winnow:settled';

/** Tells the toolbar's badge, an open popup and outside scripts how the page stands. */
export class Announcer implements Subscriber {
  /** A popup has asked about this page, and wants to hear of every change. */
  isWatched = false;
  readonly #session: Session;
  readonly #hiddenInFrames: () => number;
  #hasMarked = false;
  #hasCounted = false;
  #isDue = false;

  constructor(session: Session, hiddenInFrames: () => number) {
    this.#session = session;
    this.#hiddenInFrames = hiddenInFrames;
  }

  onChange(): void {
    if (this.#session.state === 'pending') return;
    if (this.#session.isSettled && !this.#hasMarked) {
      this.#hasMarked = true;
      performance.mark(SETTLED_MARK);
    }
    // A new document's badge is empty already.
    this.#hasCounted ||= this.#session.blocks.all().length + this.#hiddenInFrames() > 0;
    if (this.#isDue || !(this.#hasCounted || this.isWatched)) return;
    this.#isDue = true;
    setTimeout(() => this.#send());
  }

  /** Off leaves no trace. The next cleaning makes its own mark. */
  removeMark(): void {
    this.#hasMarked = false;
    performance.clearMarks(SETTLED_MARK);
  }

  #send(): void {
    this.#isDue = false;
    if (!isAlive()) return;
    const count = (): number =>
      this.#session.blocks.outermost().filter(isRemoved).length + this.#hiddenInFrames();
    withRetries(() => askWorker({ type: 'badge', count: count() })).catch(warnOfWorker);
  }
}
