import { Budget } from './budget';

/** A kind of work that can be requested, and runs when its delay and its budget allow. */
export class Job {
  readonly budget = new Budget();
  readonly work: () => Promise<void>;
  /** When it was asked to run; `Infinity` if it was not. */
  wantedAt = Infinity;
  isHurried = false;

  constructor(work: () => Promise<void>) {
    this.work = work;
  }

  dueIn(): number {
    if (this.isHurried) return 0;
    return Math.max(this.wantedAt - performance.now(), this.budget.wait());
  }
}

/** Runs jobs one at a time. With nothing requested, it holds no timer. */
export class Scheduler {
  readonly #jobs: Job[];
  readonly #signal: AbortSignal;
  readonly #onError: (error: unknown) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running = false;

  constructor(jobs: Job[], signal: AbortSignal, onError: (error: unknown) => void) {
    this.#jobs = jobs;
    this.#signal = signal;
    this.#onError = onError;
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  request(job: Job, delay: number): void {
    const wantedAt = performance.now() + delay;
    if (wantedAt >= job.wantedAt) return;
    job.wantedAt = wantedAt;
    this.#next();
  }

  /** For what the user has asked for: it runs next, whatever its budget. */
  hurry(job: Job): void {
    job.isHurried = true;
    this.#next();
  }

  #next(): void {
    if (this.#running || this.#signal.aborted) return;
    clearTimeout(this.#timer);
    const [job] = this.#jobs.toSorted((a, b) => a.dueIn() - b.dueIn());
    const delay = job.dueIn();
    if (delay === Infinity) return;
    if (delay > 0) {
      this.#timer = setTimeout(() => this.#next(), delay + 1);
      return;
    }
    job.wantedAt = Infinity;
    job.isHurried = false;
    this.#running = true;
    job.work().then(
      () => {
        this.#running = false;
        this.#next();
      },
      (error: unknown) => this.#signal.aborted || this.#onError(error),
    );
  }
}
