import type { FrameText } from '../core/calm/frame-text';
import type { Level } from '../core/level';
import type { PageReport } from '../core/report/report';
import { Cleaner } from '../page/cleaner';
import { whenParsed, whenShown } from '../page/readiness';
import { askWorker, type TabRequest } from '../platform/messages';
import { askFocus } from './ask-focus';
import { isAlive } from './instance';
import { SlotReporter } from './slot-reporter';

function warn(error: unknown): void {
  if (isAlive()) console.warn('Winnow could not reach its worker:', error);
}

/** Ties the page's cleaner to the settings, the popup and the worker. */
export class Tab {
  #level: Level = 'off';
  #original = false;
  #styles: Promise<unknown> | undefined;
  #waiting = false;
  #hasSettled = false;
  #slots = new SlotReporter();
  readonly #cleaner = new Cleaner({
    askFocus,
    readFrames: () =>
      askWorker<FrameText[]>({ type: 'read-frames' }).catch((error: unknown) => {
        warn(error);
        return [];
      }),
    isAlive,
    onChange: () => this.announce(),
    onRoute: () => (this.#slots = new SlotReporter()),
  });

  setLevel(level: Level): void {
    this.#level = level;
    void this.#apply();
  }

  fail(error: unknown): void {
    this.#cleaner.fail(error);
  }

  async answer(request: TabRequest): Promise<PageReport> {
    if (request.type === 'show-original') {
      this.#original = request.original;
      await this.#apply();
    } else if (request.type === 'set-restored') {
      const block = this.#cleaner.blocks.setRestored(request.id, request.restored);
      this.announce();
      if (request.restored) await this.#slots.reportUse(block);
    }
    await this.#cleaner.findGenre();
    const report = this.#cleaner.report();
    const isOriginal = this.#original && this.#level !== 'off';
    const state = isOriginal ? 'original' : this.#waiting ? 'pending' : report.state;
    return { url: location.href, title: document.title, level: this.#level, ...report, state };
  }

  /** Tells the worker, and an open popup, how the page stands. */
  announce(): void {
    const { state, blocks } = this.#cleaner;
    if (state === 'pending' || !isAlive()) return;
    if (state !== 'off' && !this.#hasSettled) {
      this.#hasSettled = true;
      performance.mark('winnow:settled');
    }
    const count = blocks.outermost().filter((block) => !block.restored).length;
    askWorker({ type: 'badge', count }).catch(warn);
    this.#slots.reportSeen(blocks.all()).catch(warn);
  }

  async #apply(): Promise<void> {
    const wanted = (): Level => (this.#original ? 'off' : this.#level);
    if (wanted() !== 'off') {
      this.#waiting = true;
      try {
        await (this.#styles ??= whenShown().then(() => askWorker({ type: 'insert-styles' })));
        await whenParsed();
      } catch (error) {
        this.#styles = undefined;
        this.#waiting = false;
        if (wanted() !== 'off') this.#cleaner.fail(error);
        return;
      }
    }
    this.#waiting = false;
    this.#cleaner.setLevel(wanted());
  }
}
