import type { VisitSummary } from '../../storage/history/entry';
import { currentRoute } from '../../page/read/route';
import { askWorker } from '../../protocol/messages';
import { withRetries } from '../../platform/retry';

const QUIET_MILLISECONDS = 2000;

/** Sends a visit's figures at once, and then at most every two seconds while they change. */
export class HistoryReporter {
  readonly #summarise: () => VisitSummary | null;
  readonly #onError: (error: unknown) => void;
  #visit = { route: '', id: '' };
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(summarise: () => VisitSummary | null, onError: (error: unknown) => void) {
    this.#summarise = summarise;
    this.#onError = onError;
    addEventListener('pagehide', () => this.#timer !== undefined && this.#send(false));
  }

  note(): void {
    if (this.#visit.route === currentRoute()) {
      this.#timer ??= setTimeout(() => this.#send(false), QUIET_MILLISECONDS);
      return;
    }
    this.#visit = {
      route: currentRoute(),
      id: crypto.getRandomValues(new Uint32Array(2)).join('-'),
    };
    this.#send(true);
  }

  #send(isFirst: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { route, id } = this.#visit;
    const summary = route === currentRoute() ? this.#summarise() : null;
    if (summary)
      withRetries(() => askWorker({ type: 'visit', id, isFirst, summary })).catch(this.#onError);
  }
}
