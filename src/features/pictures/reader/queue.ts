import { MAX_PICTURES_AT_ONCE } from '../../../engine/pixels/limits';
import { isRendered } from '../../../page/read/dom';
import { withRetries } from '../../../platform/retry';
import type { PictureAnswer, Purpose } from '../../../protocol/picture-messages';
import { askWorker } from '../../../protocol/transport';
import { isUnderTools } from './obscured';
import { askByPixels, askByScreen, hasStayed, type Question } from './question';

/** One reading of one picture, at one address. */
export interface Job {
  picture: HTMLImageElement;
  purpose: Purpose;
  address: string;
  /** `withheld` waits for the picture to show on the screen. */
  state: 'waiting' | 'withheld' | 'failed' | 'read' | 'read-from-screen';
  /** Screenshots in which it moved. */
  misses: number;
  answer?: PictureAnswer;
}

/** A busy page may never be idle. */
const IDLE_TIMEOUT = 2000;
const SCROLL_PAUSE = 300;
const MAX_SCREEN_FAILURES = 3;
const MAX_MISSES = 4;

export function isCurrent({ picture, address }: Job): boolean {
  return picture.isConnected && picture.currentSrc === address;
}

function whenIdle(): Promise<unknown> {
  return new Promise((resolve) => requestIdleCallback(resolve, { timeout: IDLE_TIMEOUT }));
}

function ask(questions: Question[]): Promise<PictureAnswer[]> {
  return askWorker({ type: 'judge-pictures', pictures: questions.map(({ asked }) => asked) });
}

/** Reads one picture in each idle period. With nothing to read, it holds no timer. */
export class Queue {
  readonly #jobs = new Set<Job>();
  readonly #signal: AbortSignal;
  readonly #onChange: (job: Job) => void;
  readonly #appearing = new IntersectionObserver(() => this.#wakeSoon(), { threshold: [0, 1] });
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isRunning = false;
  #isDue = false;
  #screenFailures = 0;

  constructor(signal: AbortSignal, onChange: (job: Job) => void) {
    this.#signal = signal;
    this.#onChange = onChange;
    for (const type of [
      'scroll',
      'resize',
      'visibilitychange',
      'transitionend',
      'animationend',
      'pointerout',
    ])
      addEventListener(type, () => this.#wakeSoon(), { capture: true, passive: true, signal });
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      this.#appearing.disconnect();
    });
  }

  add(job: Job): void {
    if (this.#signal.aborted) return;
    if (this.#jobs.has(job)) return this.#wakeSoon();
    this.#jobs.add(job);
    this.#appearing.observe(job.picture);
    void this.#run();
  }

  remove(job: Job): void {
    this.#jobs.delete(job);
    if (![...this.#jobs].some(({ picture }) => picture === job.picture))
      this.#appearing.unobserve(job.picture);
  }

  #wakeSoon(): void {
    clearTimeout(this.#timer);
    if (this.#jobs.size > 0) this.#timer = setTimeout(() => void this.#run(), SCROLL_PAUSE);
  }

  async #run(): Promise<void> {
    this.#isDue = true;
    if (this.#isRunning) return;
    this.#isRunning = true;
    while (this.#isDue && !this.#signal.aborted) {
      this.#isDue = false;
      await whenIdle();
      for (const job of this.#jobs) if (!isCurrent(job)) this.remove(job);
      if (this.#signal.aborted) break;
      const next = [...this.#jobs].find(
        ({ state, purpose, picture }) =>
          state === 'waiting' && (purpose === 'text' || isRendered(picture)),
      );
      this.#isDue = next !== undefined;
      await (next ? this.#readPixels(next) : this.#readScreen());
    }
    this.#isRunning = false;
  }

  async #readPixels(job: Job): Promise<void> {
    try {
      const question = askByPixels(job.picture, job.purpose);
      if (question)
        return this.#finish(job, 'read', question, (await withRetries(() => ask([question])))[0]);
      job.state = 'withheld';
    } catch {
      // The picture stays, and the popup counts it.
      job.state = 'failed';
      this.remove(job);
    }
    this.#onChange(job);
  }

  async #readScreen(): Promise<void> {
    if (this.#screenFailures >= MAX_SCREEN_FAILURES || isUnderTools()) return;
    const showing = [...this.#jobs]
      .flatMap((job) => {
        const question =
          job.state === 'withheld' && job.misses < MAX_MISSES
            ? askByScreen(job.picture, job.purpose)
            : null;
        return question ? { job, question } : [];
      })
      .slice(0, MAX_PICTURES_AT_ONCE);
    if (showing.length === 0) return;
    const answers = await ask(showing.map(({ question }) => question)).catch(() => null);
    // Leaving the tab is no failure, and coming back wakes the queue.
    this.#screenFailures = answers ? 0 : this.#screenFailures + Number(!document.hidden);
    // Hiding one moves the others, so all are checked first.
    const stayed = showing.map(({ job, question }) => hasStayed(job.picture, question));
    showing.forEach(({ job, question }, at) => {
      if (!stayed[at]) job.misses++;
      else if (answers) this.#finish(job, 'read-from-screen', question, answers[at]);
    });
    this.#wakeSoon();
  }

  #finish(job: Job, state: Job['state'], { share }: Question, answer: PictureAnswer): void {
    job.state = state;
    job.answer = { ...answer, words: Math.round(answer.words / share) };
    this.remove(job);
    this.#onChange(job);
  }
}
