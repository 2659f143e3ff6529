import type { FrameText } from '../../engine/calm/frame-text';
import type { ActiveLevel } from '../../common/level';
import { finish, type Work } from '../../engine/slices';
import type { Blocks } from './blocks';
import { learnFrameTexts } from '../read/frame-texts';
import type { Learner, Survey } from '../../features/memory/page/learner';
import type { Memory } from '../../features/memory/page/memory';
import { Passes, type AskFocus } from './passes';
import type { Pictures } from '../../features/pictures/page/pictures';
import type { PictureNews } from '../../features/pictures/reader/contract';
import { applyChoices } from '../../features/rules/page/apply-choices';
import type { Slots } from '../../features/slots/page/slots';
import type { UserAttention } from './attention';
import { ChangeQueue } from './changes';
import { Job, Scheduler } from './scheduler';
import { triage } from './triage';
import { awaitUpgrades } from './upgrades';

export interface WatcherOptions {
  level: ActiveLevel;
  blocks: Blocks;
  attention: UserAttention;
  memory: Memory;
  slots: Slots;
  learner: Learner;
  pictures: Pictures;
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
  #endFirstPass: (() => void) | undefined;
  readonly passes: Passes;
  /** The first whole pass shows on the page. */
  settled = false;
  /** Resolves then, or when the watcher ends. */
  readonly firstPass = new Promise<void>((resolve) => (this.#endFirstPass = resolve));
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
    const { blocks, attention, memory, pictures, askFocus, signal } = options;
    this.#options = options;
    this.passes = new Passes({
      blocks,
      attention,
      memory,
      pictures,
      askFocus,
      follower: {
        onShadowRoot: (root) => {
          if (this.#floodEndsAt === 0) this.#queue.observe(root);
        },
        onUndefinedHosts: (hosts) =>
          awaitUpgrades(hosts, signal, (host) => this.#queue.touch(host)),
        onSilentFrames: (frames) =>
          void learnFrameTexts(frames, options.readFrames, signal, (frame) =>
            this.#queue.touch(frame),
          ),
      },
    });
    this.#scheduler = new Scheduler([this.#patch, this.#whole], signal, (error) =>
      options.onError(error),
    );
    signal.addEventListener('abort', () => {
      this.#queue.disconnect();
      options.slots.pause();
      this.#endFirstPass?.();
    });
    this.#scheduler.request(this.#whole, 0);
  }

  /** The user's rules or switches have changed. */
  followChoices(): void {
    if (finish(applyChoices(this.#options.blocks))) this.#options.afterPass(true);
    this.#scheduler.hurry(this.#whole);
  }

  followPictures(news: PictureNews): void {
    if (news === 'match') finish(applyChoices(this.#options.blocks));
    else if (news === 'text') this.#scheduler.hurry(this.#whole);
    else if (news === 'other') this.#scheduler.request(this.#whole, this.#focusDelay);
    this.#options.afterPass(true);
  }

  /** The site's allowance or queue has changed. */
  followAllowance(): void {
    if (!this.#applyAllowance()) return;
    finish(this.#options.slots.report());
    this.#options.afterPass(true);
  }

  #applyAllowance(): boolean {
    const { slots, level } = this.#options;
    if (!slots.applyAllowance()) return false;
    // A slot that lost its place may hold content by now.
    if (this.passes.review()) slots.applyAllowance();
    // Focus hides the highest element that is all noise, and that may hold a slot.
    if (level === 'focus') this.#scheduler.hurry(this.#whole);
    return true;
  }

  /** Starts in the task that changed the page, so that an allowed slot never blinks. */
  *#conclude(changed: boolean, survey?: Survey): Work {
    const { memory, slots, learner } = this.#options;
    const { meter } = this.passes;
    const moved = meter.timeNow('memory', () => {
      const result = this.#applyAllowance();
      memory.verify();
      return result;
    });
    this.#scheduler.request(this.#patch, memory.places.nextTrialEnd - performance.now());
    const isFirst = !this.settled;
    this.settled = true;
    this.#options.afterPass(changed || moved || isFirst);
    yield* meter.time('memory', slots.report());
    yield* meter.time('memory', learner.learnPlaces());
    if (survey) yield* meter.time('memory', learner.learnPage(survey));
    if (isFirst) this.#whole.budget.forgive();
    this.#endFirstPass?.();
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
    this.#mindVeil();
    this.#floodEndsAt = performance.now() + Math.max(debt, COALESCE_MILLISECONDS);
    this.#scheduler.request(this.#whole, COALESCE_MILLISECONDS);
  }

  #mindVeil(): void {
    if (this.#whole.budget.wait() > FLOOD_PAUSE / 2) this.#options.memory.dropVeil();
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

    const { changed, survey } = yield* this.passes.whole(options.level, asked);
    // A page whose changes never alter the verdicts, like one with a ticker, is looked at ever less often.
    this.#focusDelay = changed ? MIN_FOCUS_DELAY : Math.min(MAX_FOCUS_DELAY, 2 * this.#focusDelay);
    yield* this.#conclude(changed, survey);
    if (this.#floodEndsAt > 0) this.#mindVeil();
  }

  *#patchPass(): Work {
    const options = this.#options;
    options.beforePass();
    if (options.signal.aborted) return;
    const changes = this.#queue.take();
    const claimed = yield* this.passes.claim(changes.asked);
    const { roots, suspects, needsWholePass, addedCharacters } = this.passes.meter.timeNow(
      'watch',
      () => triage(changes, options.blocks, options.attention),
    );
    const reviewed = this.passes.review((element) => suspects.has(element));
    const patched = yield* this.passes.patch(roots, changes.asked);

    const mayMoveContent =
      options.level === 'focus' && (addedCharacters > 0 || roots.length > 0 || reviewed);
    if (needsWholePass || mayMoveContent) {
      this.#asked ||= changes.asked;
      const isUrgent = needsWholePass || changes.asked || addedCharacters >= CONTENT_CHARACTERS;
      this.#scheduler.request(this.#whole, isUrgent ? 0 : this.#focusDelay);
    }
    yield* this.#conclude(claimed || reviewed || patched);
  }
}
