import type { FrameText } from '../../protocol/frame-text';
import { learnFrameTexts } from '../read/frame-texts';
import { isParsed, whenParsed } from '../read/readiness';
import { afterFrame } from '../read/tasks';
import type { Block } from './block';
import { ChangeQueue } from './changes';
import { Passes, type Outcome, type PassHost } from './passes';
import { Job, Scheduler } from './scheduler';
import type { Run } from './subscriber';
import { triage } from './triage';
import { awaitUpgrades } from './upgrades';

export interface WatcherHost extends PassHost {
  /** Goes up whenever a block changes. */
  version(): number;
  readFrames: () => Promise<FrameText[]>;
  /** Called before each pass, which is dropped if this ends the run. */
  beforePass(): void;
  /** The report has changed. */
  onChange(): void;
  onError(error: unknown): void;
}

const COALESCE_MILLISECONDS = 16;
const MIN_FOCUS_DELAY = 250;
const MAX_FOCUS_DELAY = 16_000;
/** This much new text may be the content itself, so Focus looks again at once. */
const CONTENT_CHARACTERS = 200;
const FLOOD_PAUSE = 1000;
/** What a pass costs the page beyond the steps that are timed: its messages, timers and frames. */
const PASS_OVERHEAD = 1;

/** Decides when a run makes which pass: a whole one first, then whatever the page's changes call for. */
export class Watcher {
  #endFirstPass: (() => void) | undefined;
  readonly passes: Passes;
  /** A whole pass shows on the page, or on as much of it as has streamed in. */
  hasPassed = false;
  /** A whole pass over the parsed document shows. */
  isSettled = false;
  /** Resolves then, or when the run ends. */
  readonly firstPass = new Promise<void>((resolve) => (this.#endFirstPass = resolve));
  readonly #run: Run;
  readonly #host: WatcherHost;
  readonly #queue = new ChangeQueue((milliseconds) => this.#onChange(milliseconds));
  readonly #whole: Job = new Job(() => this.#wholePass());
  readonly #patch: Job = new Job(() => this.#patchPass());
  /** With a budget of its own, which a flood elsewhere on the page does not use up. */
  readonly #recheck: Job = new Job(() => this.#recheckPass());
  readonly #doubted = new Set<Element>();
  readonly #scheduler: Scheduler;
  #asked = false;
  #isUntold = false;
  #focusDelay = MIN_FOCUS_DELAY;
  /** Under a flood the observer is off until then, and whole passes stand in for it. */
  #floodEndsAt = 0;

  constructor(run: Run, host: WatcherHost) {
    const { signal } = run;
    const touch = (element: Element): void => this.touch(element);
    this.#run = run;
    this.#host = host;
    this.passes = new Passes(run, host, {
      onRead: ({ shadowRoots, undefinedHosts }) => {
        if (this.#floodEndsAt === 0) for (const root of shadowRoots) this.#queue.observe(root);
        if (undefinedHosts.length > 0) awaitUpgrades(undefinedHosts, signal, touch);
      },
      onSilentFrames(frames) {
        if (frames.length > 0) void learnFrameTexts(frames, host.readFrames, signal, touch);
      },
      isQuiet: () => this.#queue.isQuiet(),
      onOutdated: (elements) => elements.forEach(touch),
    });
    this.#scheduler = new Scheduler([this.#recheck, this.#patch, this.#whole], signal, (error) =>
      host.onError(error),
    );
    signal.addEventListener('abort', () => {
      this.#queue.disconnect();
      this.#endFirstPass?.();
    });
    if (!isParsed()) void whenParsed().then(() => this.hurry());
  }

  /** A whole pass runs next, whatever its budget. */
  hurry(): void {
    this.#scheduler.hurry(this.#whole);
  }

  /** A whole pass runs within its budget: by default, when Focus would next look again. */
  requestWhole(delay: number = this.#focusDelay): void {
    this.#scheduler.request(this.#whole, delay);
  }

  requestPatch(delay: number): void {
    this.#scheduler.request(this.#patch, delay);
  }

  /** Queues an element that changed without a mutation. */
  touch(element: Element): void {
    if (!this.#run.signal.aborted) this.#queue.touch(element);
  }

  /** A hidden block may hold content by now, and shows unless its verdict is renewed soon. */
  recheck({ element, level }: Block): void {
    if (level === 'focus') return this.#scheduler.request(this.#whole, 0);
    this.#doubted.add(element);
    // Later than a patch, which takes care of it unless the page is flooding.
    this.#scheduler.request(this.#recheck, 2 * COALESCE_MILLISECONDS);
  }

  /** A block has been shown between two passes. The next one judges it, and tells of it. */
  noteShown(element: Element): void {
    this.#isUntold = true;
    this.touch(element);
  }

  #onChange(milliseconds: number): void {
    this.passes.meter.milliseconds.watch += milliseconds;
    this.#patch.budget.spend(milliseconds);
    this.#queue.changes.asked ||= this.#host.attention.expectsAnswer();
    const debt = this.#patch.budget.wait();
    if (!this.#queue.changes.overflowed && debt < FLOOD_PAUSE / 2)
      return this.requestPatch(COALESCE_MILLISECONDS);
    // Even listening costs too much now.
    this.#queue.disconnect();
    this.#floodEndsAt = performance.now() + Math.max(debt, COALESCE_MILLISECONDS);
    this.#scheduler.request(this.#whole, COALESCE_MILLISECONDS);
    this.#reportFlood();
  }

  #reportFlood(): void {
    if (this.#whole.budget.wait() < FLOOD_PAUSE / 2) return;
    for (const subscriber of this.#host.subscribers) subscriber.onFlood?.();
  }

  async #wholePass(): Promise<void> {
    const host = this.#host;
    host.beforePass();
    if (this.#run.signal.aborted) return;
    const { asked: isAnswer } = this.#queue.take();
    const asked =
      isAnswer || this.#asked || (this.#floodEndsAt > 0 && host.attention.expectsAnswer());
    this.#asked = false;
    if (performance.now() >= this.#floodEndsAt) this.#floodEndsAt = 0;
    if (this.#floodEndsAt === 0) this.#queue.observe(document);
    else this.#scheduler.request(this.#whole, FLOOD_PAUSE / 8);

    const [isComplete, version, spent] = [isParsed(), host.version(), this.passes.meter.total];
    const outcome = await this.passes.whole(asked || host.attention.expectsAnswer());
    const changed = host.version() !== version;
    // A page whose changes never alter the verdicts, like one with a ticker, is looked at ever less often.
    this.#focusDelay = changed ? MIN_FOCUS_DELAY : Math.min(MAX_FOCUS_DELAY, 2 * this.#focusDelay);
    const settles = isComplete && !this.isSettled;
    const isNews = changed || settles || !this.hasPassed;
    this.hasPassed = true;
    this.isSettled ||= isComplete;
    await this.#conclude(this.#whole, outcome, isNews, spent);
    if (settles) {
      this.#whole.budget.forgive();
      this.#endFirstPass?.();
    }
    if (this.#floodEndsAt > 0) this.#reportFlood();
  }

  async #patchPass(): Promise<void> {
    const [host, { level, signal }] = [this.#host, this.#run];
    await afterFrame();
    if (!signal.aborted) host.beforePass();
    if (signal.aborted) return;
    const [version, spent] = [host.version(), this.passes.meter.total];
    const changes = this.#queue.take();
    const { roots, suspects, needsWholePass, addedCharacters } = this.passes.meter.time(
      'watch',
      () => triage(changes, host.blocks, host.attention),
    );
    const asked = changes.asked || host.attention.expectsAnswer();
    const outcome = await this.passes.patch(roots, suspects, asked);
    const changed = host.version() !== version;
    if (needsWholePass || (level === 'focus' && (addedCharacters + roots.length > 0 || changed))) {
      this.#asked ||= changes.asked;
      const isUrgent = needsWholePass || changes.asked || addedCharacters >= CONTENT_CHARACTERS;
      this.#scheduler.request(this.#whole, isUrgent ? 0 : this.#focusDelay);
    }
    await this.#conclude(this.#patch, outcome, changed, spent);
  }

  async #recheckPass(): Promise<void> {
    const host = this.#host;
    await afterFrame();
    this.#run.signal.throwIfAborted();
    const [version, spent] = [host.version(), this.passes.meter.total];
    const suspects = new Set(this.#doubted);
    this.#doubted.clear();
    const outcome = await this.passes.patch([], suspects, host.attention.expectsAnswer());
    await this.#conclude(this.#recheck, outcome, host.version() !== version, spent);
  }

  /** `spent` is what the meter read before the pass. The worker's time counts too: it is the same battery. */
  async #conclude(
    job: Job,
    { plan, survey }: Outcome,
    isNews: boolean,
    spent: number,
  ): Promise<void> {
    if (isNews || this.#isUntold) this.#host.onChange();
    this.#isUntold = false;
    for (const subscriber of this.#host.subscribers) {
      const learning = subscriber.afterPass?.(plan, survey);
      if (learning) await learning;
      this.#run.signal.throwIfAborted();
    }
    job.budget.spend(plan.meter.total - spent + PASS_OVERHEAD);
  }
}
