import { errorMessage } from '../../common/error-message';
import type { ActiveLevel, Level } from '../../common/level';
import type { Genre } from '../../engine/genre/genre';
import type { Size } from '../../engine/snapshot/layout';
import type { Category, ReasonCode } from '../../engine/verdict';
import type { FrameText } from '../../protocol/frame-text';
import type { CleaningCost, PageState } from '../../protocol/report';
import { lineageOf } from '../read/dom';
import { PageTooLarge } from '../read/read-tree';
import { whenReadable } from '../read/readiness';
import { onHistoryChange } from '../read/route';
import type { Unlocking } from '../write/modality/modality';
import type { Undo } from '../write/repair-marks';
import { UserAttention } from './attention';
import type { BlocksView, Finding } from './block';
import { Blocks, type BlockChanges } from './blocks';
import { reopenedBy } from './reopen';
import type { BlockSize, Hold, Run, Subscriber } from './subscriber';
import { Visits } from './visits';
import { Watcher } from './watcher';

export interface SessionDependencies {
  /** The categories that are switched off. */
  spared(): Category[];
  /** Resolves once the site's data is known, and the stylesheet is in place. */
  whenReady(): Promise<unknown>;
  /** False once the extension has been disabled or updated under this tab. */
  isAlive(): boolean;
  readFrames: () => Promise<FrameText[]>;
}

/** What the passes of the current run have found out and cost. */
export interface Summary {
  visit: string;
  /** Calm has no use for it, and leaves it `null`. */
  genre: Genre | null;
  totals: BlockSize;
  cost: CleaningCost;
}

function isCleanable(): boolean {
  return /html/.test(document.contentType) && document.body instanceof HTMLBodyElement;
}

/** Owns a document's blocks, cleans it visit after visit, and undoes it all when stopped. */
export class Session {
  readonly #dependencies: SessionDependencies;
  readonly #subscribers: Subscriber[] = [];
  readonly #attention = new UserAttention();
  readonly #blocks = new Blocks({
    expectsAnswer: () => this.#attention.expectsAnswer(),
    onDoubt: (block) => this.#watcher?.recheck(block),
    onReused: (element) => this.#showReused(element),
  });
  readonly #visits = new Visits((element) => lineageOf(element).some(this.#blocks.isHidden));
  #level: ActiveLevel | undefined;
  #running = new AbortController();
  #starting: Promise<void> | undefined;
  #watcher: Watcher | undefined;
  #stopped: { state: PageState; error: string | null } | undefined;

  constructor(dependencies: SessionDependencies) {
    this.#dependencies = dependencies;
  }

  get blocks(): BlocksView {
    return this.#blocks;
  }

  get level(): ActiveLevel | undefined {
    return this.#level;
  }

  get state(): PageState {
    if (this.#stopped) return this.#stopped.state;
    if (!this.#level) return 'off';
    if (!this.#watcher?.hasPassed) return 'pending';
    return this.#watcher.passes.unsure ? 'unsure' : 'cleaned';
  }

  get isApp(): boolean {
    return this.#watcher?.passes.isApp === true;
  }

  get error(): string | null {
    return this.#stopped?.error ?? null;
  }

  /** Whether a whole pass over the parsed document shows, or none ever will. */
  get isSettled(): boolean {
    return this.#stopped !== undefined || this.#watcher?.isSettled === true;
  }

  get isTyping(): boolean {
    return this.#attention.isTyping;
  }

  /** `null` until a whole pass shows. */
  get summary(): Summary | null {
    if (!this.#watcher?.hasPassed) return null;
    const { genre, totals, meter } = this.#watcher.passes;
    const { milliseconds, nodesVisited, passes } = meter;
    return { visit: this.#visits.id, genre, totals, cost: { milliseconds, nodesVisited, passes } };
  }

  subscribe(...subscribers: Subscriber[]): void {
    this.#subscribers.push(...subscribers);
  }

  setLevel(level: Level): void {
    const isNew = level !== (this.#level ?? 'off') || this.#stopped !== undefined;
    // Repairs differ by level, so they are planned anew.
    if (level === 'off' || (isNew && this.#level)) this.#stop();
    if (!isNew) return;
    this.#level = level === 'off' ? undefined : level;
    this.#stopped = undefined;
    if (this.#level) this.#start(this.#level);
    else this.announce();
  }

  /** Leaves the page whole, and says why in the report. */
  fail(error: unknown): void {
    if (!this.#dependencies.isAlive()) return this.setLevel('off');
    this.#stop();
    this.#stopped =
      error instanceof PageTooLarge
        ? { state: 'too-large', error: null }
        : { state: 'failed', error: errorMessage(error) };
    this.announce();
  }

  /** Rejects if the cleaning ends first. */
  async whenClean(): Promise<Summary> {
    await this.#starting;
    const watcher = this.#watcher;
    await watcher?.firstPass;
    const { summary } = this;
    if (!summary || watcher !== this.#watcher) throw new Error('The page is not being cleaned.');
    return summary;
  }

  /** Undoes the cleaning, does it again, and returns what that took. It is no part of the page's cost. */
  async rehearse(): Promise<CleaningCost> {
    const [meter, level] = [this.#watcher?.passes.meter, this.#level];
    if (!meter || !level) throw new Error('The page is not being cleaned.');
    this.#stop();
    this.#start(level);
    const { cost } = await this.whenClean();
    if (this.#watcher) this.#watcher.passes.meter = meter;
    return cost;
  }

  /** For what is known without a pass. Returns whether that changed any block. */
  update({ hide, ...changes }: BlockChanges): boolean {
    const { version } = this.#blocks;
    this.#blocks.update({ ...changes, hide: hide.filter((finding) => !this.spares(finding)) });
    return this.#blocks.version !== version;
  }

  /** The same for remembered blocks that need no repair, and so no measuring. */
  adopt(findings: Finding[]): void {
    this.#blocks.adopt(findings.filter((finding) => !this.spares(finding)));
  }

  /** Whether the user's switches or rules keep a block. */
  readonly spares = (finding: Finding): boolean =>
    this.#dependencies.spared().includes(finding.category) ||
    this.#subscribers.some((subscriber) => subscriber.spares?.(finding));

  /** The user's own choice. */
  setRestored(id: number, restored: boolean): void {
    const block = this.#blocks.byId(id);
    if (block.restored === restored) return;
    this.#blocks.setRestored(block.element, restored);
    for (const outer of restored ? lineageOf(block.element) : [])
      if (this.#blocks.get(outer)?.level === 'calm') this.#blocks.setRestored(outer, true);
    for (const subscriber of this.#subscribers) subscriber.onChoice?.(block);
    // Focus must go around what now shows, and Calm must look inside what it may have skipped.
    if (this.#level === 'focus') this.requestWholePass('now');
    this.announce();
  }

  /** Winnow's own choice, for a block without which the page does not work. `null` hides it again. */
  setNeeded(element: Element, code: ReasonCode | null): void {
    this.#blocks.setNeeded(element, code);
    this.announce();
  }

  /** For when the user's attempt to scroll has moved nothing. Returns whether a lock was lifted. */
  unlockScrolling(content: Element): Unlocking {
    return this.#blocks.unlockScrolling(content);
  }

  /** Lets a hidden overlay work, unseen, until the step returned is called. */
  activate(element: Element): Undo {
    return this.#blocks.activate(element);
  }

  setAllowed(element: Element, allowed: boolean): void {
    this.#blocks.setAllowed(element, allowed);
    if (!allowed) this.#watcher?.touch(element);
  }

  measureOriginal(): Size {
    return this.#blocks.measureOriginal();
  }

  peek(element: Element): Undo {
    return this.#blocks.peek(element);
  }

  /** Whether the user has opened this very element. */
  isAskedFor(element: Element): boolean {
    return this.#attention.isOpen(element);
  }

  /** Whether the user has opened, edited or focused anything in it. */
  isInUse(element: Element): boolean {
    return this.#attention.isWithin(element);
  }

  /** `now` is for what the user has asked for, and ignores the budget. `next` waits for that alone. */
  requestWholePass(when: 'now' | 'next' | 'soon'): void {
    if (when === 'now') this.#watcher?.hurry();
    else this.#watcher?.requestWhole(when === 'next' ? 0 : undefined);
  }

  requestPatch(delay: number): void {
    this.#watcher?.requestPatch(delay);
  }

  /** The report has changed. */
  announce(): void {
    for (const subscriber of this.#subscribers) subscriber.onChange?.();
  }

  #showReused(element: Element): void {
    this.#blocks.update({ hide: [], release: [element] });
    this.#watcher?.noteShown(element);
  }

  #endRun(): void {
    this.#running.abort();
    this.#running = new AbortController();
  }

  #stop(): void {
    this.#endRun();
    if (this.#watcher) this.#blocks.clear();
    this.#watcher = this.#stopped = undefined;
    for (const subscriber of this.#subscribers) subscriber.onStop?.();
  }

  #start(level: ActiveLevel): void {
    const { signal } = this.#running;
    this.#starting = Promise.all([this.#dependencies.whenReady(), whenReadable()])
      .then(() => {
        if (!signal.aborted) this.#watch(level);
      })
      .catch((error: unknown) => {
        if (!signal.aborted) this.fail(error);
      });
  }

  #checkPage(level: ActiveLevel): void {
    if (!this.#dependencies.isAlive()) return this.setLevel('off');
    const change = this.#visits.check();
    if (change) this.#attention.leaveRoute();
    if (change !== 'visit') return;
    this.#endRun();
    this.#blocks.forgetFights();
    this.#watch(level);
  }

  #review(isSuspect: (element: Element) => boolean, holds: Map<Element, Hold>): Element[] {
    const blocks = this.#blocks;
    this.#attention.dropClosed();
    const { held, shown } = blocks.review(isSuspect);
    for (const element of held)
      holds.set(element, { lift: () => blocks.lift(element), end: () => blocks.noteLost(element) });
    return shown;
  }

  #watch(level: ActiveLevel): void {
    if (!isCleanable()) {
      this.#stop();
      this.#stopped = { state: 'unsupported', error: null };
      return this.announce();
    }
    const [blocks, attention, { signal }] = [this.#blocks, this.#attention, this.#running];
    const checkPage = (): void => this.#checkPage(level);
    this.#visits.check();
    onHistoryChange(checkPage, signal);
    for (const type of ['focus', 'visibilitychange']) addEventListener(type, checkPage, { signal });
    attention.listen(signal, (control) => {
      for (const { element } of reopenedBy(control, blocks.all()))
        blocks.setRestored(element, true);
    });
    const run: Run = { level, visit: this.#visits.id, signal };
    for (const subscriber of this.#subscribers) subscriber.onStart?.(run);
    this.#watcher = new Watcher(run, {
      blocks,
      attention,
      subscribers: this.#subscribers,
      spared: () => this.#dependencies.spared(),
      spares: this.spares,
      review: (isSuspect, held) => this.#review(isSuspect, held),
      act: (changes) => {
        // Before the page is written to, while looking at it forces no layout.
        this.#visits.sample();
        return this.update(changes);
      },
      version: () => blocks.version,
      readFrames: this.#dependencies.readFrames,
      beforePass: checkPage,
      onChange: () => this.announce(),
      onError: (error) => this.fail(error),
    });
    this.#watcher.hurry();
  }
}
