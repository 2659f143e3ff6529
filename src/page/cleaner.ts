import type { FrameText } from '../core/calm/frame-text';
import { errorMessage } from '../core/error-message';
import type { ActiveLevel, Level } from '../core/level';
import type { BlockReport, PageReport, PageState } from '../core/report/report';
import type { Block } from './block';
import { Blocks } from './blocks';
import { PageTooLarge } from './capture';
import { noiseCostOf } from './noise-cost';
import type { AskFocus } from './pass/passes';
import { runSliced } from './pass/run-sliced';
import { reopenedBy } from './reopen';
import { UserAttention } from './watch/attention';
import { currentRoute, onHistoryChange } from './watch/route';
import { Watcher } from './watch/watcher';

export interface CleanerListener {
  /** The report has changed. */
  onChange(): void;
  /** A soft navigation has begun a new visit. */
  onRoute(): void;
  /** False once the extension has been disabled or updated under this tab. */
  isAlive(): boolean;
  askFocus: AskFocus;
  readFrames: () => Promise<FrameText[]>;
}

function isCleanable(): boolean {
  return /html/.test(document.contentType) && document.body instanceof HTMLBodyElement;
}

function reportOf({
  id,
  category,
  reasons,
  excerpt,
  region,
  width,
  height,
  elements,
  words,
  restored,
}: Block): BlockReport {
  return { id, category, reasons, excerpt, region, width, height, elements, words, restored };
}

/** Cleans a parsed document, route after route, and undoes it all when stopped. */
export class Cleaner {
  readonly blocks = new Blocks();
  readonly #attention = new UserAttention();
  readonly #listener: CleanerListener;
  #level: ActiveLevel | undefined;
  #watcher: Watcher | undefined;
  #route: AbortController | undefined;
  #stopped: { state: PageState; error: string | null } | undefined;

  constructor(listener: CleanerListener) {
    this.#listener = listener;
  }

  get state(): PageState {
    if (this.#stopped) return this.#stopped.state;
    if (!this.#level) return 'off';
    if (!this.#watcher?.settled) return 'pending';
    return this.#watcher.passes.unsure ? 'unsure' : 'cleaned';
  }

  setLevel(level: Level): void {
    if (level === (this.#level ?? 'off') && !this.#stopped) return;
    // Repairs differ by level, so they are planned anew.
    this.#stop();
    this.#level = level === 'off' ? undefined : level;
    if (this.#level) this.#watch(this.#level);
    this.#listener.onChange();
  }

  /** Leaves the page whole, and says why in the report. */
  fail(error: unknown): void {
    this.#stop();
    this.#stopped =
      error instanceof PageTooLarge
        ? { state: 'too-large', error: null }
        : { state: 'failed', error: errorMessage(error) };
    this.#listener.onChange();
  }

  /** If this fails the genre stays unknown, which is no reason to stop cleaning. */
  async findGenre(): Promise<void> {
    const watcher = this.#watcher;
    if (!watcher?.settled || watcher.passes.genre || !this.#route) return;
    await runSliced(watcher.passes.findGenre(), this.#route.signal, () => undefined).catch(
      () => undefined,
    );
  }

  report(): Pick<PageReport, 'genre' | 'state' | 'error' | 'blocks' | 'noise' | 'cleaning'> {
    const passes = this.#watcher?.settled ? this.#watcher.passes : undefined;
    const blocks = passes ? this.blocks.outermost() : [];
    return {
      genre: passes?.genre ?? null,
      state: this.state,
      error: this.#stopped?.error ?? null,
      blocks: blocks.map(reportOf),
      noise: passes
        ? noiseCostOf(
            blocks.filter((block) => !block.restored),
            this.blocks.pageSize,
            passes.totals,
          )
        : null,
      cleaning: passes?.meter.cost ?? null,
    };
  }

  #stop(): void {
    this.#route?.abort();
    if (this.#watcher) this.blocks.clear();
    this.#watcher = this.#stopped = undefined;
  }

  #watch(level: ActiveLevel): void {
    if (!isCleanable()) {
      this.#stopped = { state: 'unsupported', error: null };
      return;
    }
    this.#route = new AbortController();
    const { signal } = this.#route;
    const route = currentRoute();
    const checkPage = (): void => {
      if (!this.#listener.isAlive()) return this.setLevel('off');
      if (route === currentRoute()) return;
      this.#route?.abort();
      this.#attention.leaveRoute();
      this.blocks.fights.forget();
      this.#listener.onRoute();
      this.#watch(level);
    };
    onHistoryChange(checkPage, signal);
    for (const type of ['focus', 'visibilitychange']) addEventListener(type, checkPage, { signal });
    this.#attention.listen(signal, (control) => {
      for (const { id } of reopenedBy(control, this.blocks.all()))
        this.blocks.setRestored(id, true);
    });
    this.#watcher = new Watcher({
      level,
      signal,
      blocks: this.blocks,
      attention: this.#attention,
      readFrames: this.#listener.readFrames,
      askFocus: this.#listener.askFocus,
      beforePass: checkPage,
      afterPass: (changed) => changed && this.#listener.onChange(),
      onError: (error) => (this.#listener.isAlive() ? this.fail(error) : this.setLevel('off')),
    });
  }
}
