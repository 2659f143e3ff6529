import { currentRoute } from '../../page/read/route';
import type { Run, Subscriber } from '../../page/session/subscriber';
import { warnOfWorker } from '../../platform/alive';
import { withRetries } from '../../platform/retry';
import { askWorker } from '../../protocol/transport';
import type { VisitSummary } from '../../storage/history/entry';

const QUIET_MILLISECONDS = 2000;

/** Sends a visit's figures at once, and then at most every two seconds while they change. */
export class HistoryReporter implements Subscriber {
  /** Whether the user keeps a history. */
  isOn = false;
  readonly #summarise: () => VisitSummary | null;
  #visit = '';
  /** The visit that has an entry, and the page that the entry names. */
  #entry = { visit: '', route: '' };
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(summarise: () => VisitSummary | null) {
    this.#summarise = summarise;
  }

  onStart({ visit }: Run): void {
    this.#visit = visit;
  }

  onChange(): void {
    if (!this.isOn) return;
    if (this.#entry.visit !== this.#visit) return this.#send();
    this.#timer ??= setTimeout(this.#send, QUIET_MILLISECONDS);
    addEventListener('pagehide', this.#send);
  }

  readonly #send = (): void => {
    clearTimeout(this.#timer);
    removeEventListener('pagehide', this.#send);
    this.#timer = undefined;
    const [id, route] = [this.#visit, currentRoute()];
    const isFirst = this.#entry.visit !== id;
    const summary =
      this.isOn && (isFirst || route === this.#entry.route) ? this.#summarise() : null;
    if (!summary) return;
    this.#entry = { visit: id, route };
    withRetries(() => askWorker({ type: 'visit', id, isFirst, summary })).catch(warnOfWorker);
  };
}
