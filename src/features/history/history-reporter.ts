import { currentRoute } from '../../page/read/route';
import type { Run, Subscriber } from '../../page/session/subscriber';
import { warnOfWorker } from '../../platform/alive';
import { withRetries } from '../../platform/retry';
import { askWorker } from '../../protocol/transport';
import type { VisitSummary } from '../../storage/history/entry';
import { MAX_TITLE_LENGTH } from './summarise';

const QUIET_MILLISECONDS = 2000;
/** Taking the figures lays the page out twice, so a large page rests this many times as long as that took. */
const REST_FACTOR = 200;

/** Sends a visit's figures at once, and then at most every two seconds while they change. */
export class HistoryReporter implements Subscriber {
  /** Whether the user keeps a history. */
  isOn = false;
  readonly #summarise: () => VisitSummary | null;
  #run: Run | undefined;
  /** The visit that has an entry, and the page that the entry names. */
  #entry: { visit: string; route: string; summary: VisitSummary } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #rest = QUIET_MILLISECONDS;

  constructor(summarise: () => VisitSummary | null) {
    this.#summarise = summarise;
  }

  onStart(run: Run): void {
    this.#run = run;
  }

  onChange(): void {
    if (!this.isOn) return;
    if (this.#entry?.visit !== this.#run?.visit) return this.#send();
    this.#timer ??= setTimeout(this.#send, this.#rest);
    addEventListener('pagehide', this.#send);
  }

  readonly #send = (): void => {
    clearTimeout(this.#timer);
    removeEventListener('pagehide', this.#send);
    this.#timer = undefined;
    const [run, earlier, route, start] = [
      this.#run,
      this.#entry,
      currentRoute(),
      performance.now(),
    ];
    const isFirst = earlier?.visit !== run?.visit;
    const summary = this.isOn && (isFirst || route === earlier?.route) ? this.#summarise() : null;
    if (!summary || !run) return;
    this.#rest = Math.max(QUIET_MILLISECONDS, REST_FACTOR * (performance.now() - start));
    this.#entry = { visit: run.visit, route, summary };
    this.#store(run.visit, isFirst, summary);
    if (isFirst && earlier) this.#followTitle(run);
  };

  /** After a soft navigation, many apps set the title only once the content shows. */
  #followTitle({ visit, signal }: Run): void {
    const observer = new MutationObserver(() => {
      const [entry, title] = [this.#entry, document.title.slice(0, MAX_TITLE_LENGTH)];
      if (entry?.visit !== visit || entry.route !== currentRoute()) return;
      if (!this.isOn || !title || title === entry.summary.title) return;
      observer.disconnect();
      this.#store(visit, false, { ...entry.summary, title });
    });
    const head = document.head ?? document.documentElement;
    observer.observe(head, { subtree: true, childList: true, characterData: true });
    signal.addEventListener('abort', () => observer.disconnect());
  }

  #store(id: string, isFirst: boolean, summary: VisitSummary): void {
    withRetries(() => askWorker({ type: 'visit', id, isFirst, summary })).catch(warnOfWorker);
  }
}
