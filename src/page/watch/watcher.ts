import type { FrameText } from '../../core/calm/frame-text';
import type { ActiveLevel } from '../../core/level';
import type { Work } from '../../core/slices';
import type { Blocks } from '../blocks';
import { learnFrameTexts } from '../frame-texts';
import { Passes, type AskFocus } from '../pass/passes';
import type { UserAttention } from './attention';
import { ChangeQueue } from './changes';
import { Job, Scheduler } from './scheduler';
import { triage } from './triage';
import { awaitUpgrades } from './upgrades';

export interface WatcherOptions {
  level: ActiveLevel;
  blocks: Blocks;
  attention: UserAttention;
  /** Ends everything that the watcher started. */
  signal: AbortSignal;
  readFrames: () => Promise<FrameText[]>;
  askFocus: AskFocus;
  /** Called before each pass, which is dropped if this aborts the signal. */
  beforePass(): void;
  afterPass(changed: boolean): void;
  onError(error: unknown): void;
}

const COALESCE_MILLISECONDS = 30;
const MIN_FOCUS_DELAY = 250;
const MAX_FOCUS_DELAY = 16_000;
/** This much new text may be the content itself, so Focus looks again at once. */
const CONTENT_CHARACTERS = 200;
const FLOOD_PAUSE = 1000;

/** Cleans one route at one level: a whole pass, then whatever the page's changes call for. */
export class Watcher {
  readonly passes: Passes;
  /** The first whole pass shows on the page. */
  settled = false;
  readonly #options: WatcherOptions;
  readonly #queue = new ChangeQueue((milliseconds) => this.#onChange(milliseconds));
  readonly #whole = new Job(() => this.#wholePass());
  readonly #patch = new Job(() => this.#patchPass());
  readonly #scheduler: Scheduler;
  #asked = false;
  #focusDelay = MIN_FOCUS_DELAY;
  /** Under a flood the observer is off until then, and whole passes stand in for it. */
  #floodEndsAt = 0;

  constructor(options: WatcherOptions) {
    const { blocks, attention, signal } = options;
    this.#options = options;
    this.passes = new Passes(blocks, attention, {
      askFocus: options.askFocus,
      onShadowRoot: (root) => {
        if (this.#floodEndsAt === 0) this.#queue.observe(root);
      },
      onUndefinedHosts: (hosts) => awaitUpgrades(hosts, signal, (host) => this.#queue.touch(host)),
      onSilentFrames: (frames) =>
        void learnFrameTexts(frames, options.readFrames, signal, (frame) =>
          this.#queue.touch(frame),
        ),
    });
    this.#scheduler = new Scheduler([this.#patch, this.#whole], signal, (error) =>
      options.onError(error),
    );
    signal.addEventListener('abort', () => this.#queue.disconnect());
    this.#scheduler.request(this.#whole, 0);
  }

  #onChange(milliseconds: number): void {
    this.passes.meter.cost.milliseconds.watch += milliseconds;
    this.#patch.budget.spend(milliseconds);
    this.#queue.changes.asked ||= this.#options.attention.expectsAnswer();
    const debt = this.#patch.budget.wait();
    if (!this.#queue.changes.overflowed && debt < FLOOD_PAUSE / 2)
      return this.#scheduler.request(this.#patch, COALESCE_MILLISECONDS);
    // Even listening costs too much now.
    this.#queue.disconnect();
    this.#floodEndsAt = performance.now() + Math.max(debt, COALESCE_MILLISECONDS);
    this.#scheduler.request(this.#whole, COALESCE_MILLISECONDS);
  }

  *#wholePass(): Work {
    const options = this.#options;
    options.beforePass();
    if (options.signal.aborted) return;
    const asked =
      this.settled &&
      (this.#queue.take().asked ||
        this.#asked ||
        (this.#floodEndsAt > 0 && options.attention.expectsAnswer()));
    this.#asked = false;
    if (performance.now() >= this.#floodEndsAt) this.#floodEndsAt = 0;
    if (this.#floodEndsAt === 0) this.#queue.observe(document);
    else this.#scheduler.request(this.#whole, FLOOD_PAUSE / 8);

    const changed = yield* this.passes.whole(options.level, asked);
    // A page whose changes never alter the verdicts, like one with a ticker, is looked at ever less often.
    this.#focusDelay = changed ? MIN_FOCUS_DELAY : Math.min(MAX_FOCUS_DELAY, 2 * this.#focusDelay);
    const isFirst = !this.settled;
    if (isFirst) this.#whole.budget.forgive();
    this.settled = true;
    options.afterPass(changed || isFirst);
  }

  *#patchPass(): Work {
    const options = this.#options;
    options.beforePass();
    if (options.signal.aborted) return;
    const start = performance.now();
    const changes = this.#queue.take();
    const { roots, suspects, needsWholePass, addedCharacters } = triage(
      changes,
      options.blocks,
      options.attention,
    );
    this.passes.meter.cost.milliseconds.watch += performance.now() - start;
    const reviewed = this.passes.review((element) => suspects.has(element));
    const patched = yield* this.passes.patch(roots, changes.asked);

    const mayMoveContent =
      options.level === 'focus' && (addedCharacters > 0 || roots.length > 0 || reviewed);
    if (needsWholePass || mayMoveContent) {
      this.#asked ||= changes.asked;
      const isUrgent = needsWholePass || changes.asked || addedCharacters >= CONTENT_CHARACTERS;
      this.#scheduler.request(this.#whole, isUrgent ? 0 : this.#focusDelay);
    }
    options.afterPass(reviewed || patched);
  }
}
