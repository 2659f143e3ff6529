import type { FrameText } from '../core/calm/frame-text';
import type { Level } from '../core/level';
import type { PageReport } from '../core/report/report';
import { allowanceFor, levelFor } from '../core/settings';
import { siteOf } from '../core/site';
import { Cleaner } from '../page/cleaner';
import { reportOf } from '../page/cleaner-report';
import { comparePasses } from '../page/compare-passes';
import { whenParsed, whenShown } from '../page/readiness';
import { askWorker, type TabRequest } from '../platform/messages';
import { askFocus } from './ask-focus';
import { isAlive } from './instance';
import { isPrivate, readStored } from './read-stored';
import { withRetries } from './retry';
import { SiteLink } from './site-link';

function warn(error: unknown): void {
  if (isAlive()) console.warn('Winnow could not reach its worker:', error);
}

/** Ties the page's cleaner to the settings, the popup and the worker. */
export class Tab {
  #level: Level = 'off';
  #original = false;
  #styles: Promise<unknown> | undefined;
  #recordLoaded: Promise<void> | undefined;
  #waiting = false;
  #hasSettled = false;
  readonly #siteName = siteOf(location.href);
  readonly #site = new SiteLink(this.#siteName !== null && !isPrivate(), () =>
    this.#cleaner.followAllowance(),
  );
  readonly #cleaner: Cleaner = new Cleaner(this.#site, {
    askFocus,
    readFrames: () =>
      askWorker<FrameText[]>({ type: 'read-frames' }).catch((error: unknown) => {
        warn(error);
        return [];
      }),
    isAlive,
    onChange: () => this.announce(),
  });

  /** Reads the settings and the site's record, and follows them. */
  async refresh(): Promise<void> {
    const isRepeat = this.#hasSettled;
    try {
      const { settings, record } = await readStored();
      this.#level = levelFor(settings, this.#siteName);
      this.#site.allowance = allowanceFor(settings, this.#siteName);
      if (this.#level !== 'off') {
        if (!this.#recordLoaded && record !== undefined)
          this.#cleaner.anticipate(record, this.#level);
        this.#recordLoaded = this.#site.load(record !== undefined);
      }
      void this.#apply().then(() => isRepeat && this.announce());
    } catch (error) {
      this.#cleaner.fail(error);
    }
  }

  stop(): void {
    this.#level = 'off';
    void this.#apply();
  }

  async answer(request: Exclude<TabRequest, { type: 'refresh' }>): Promise<PageReport> {
    const [cleaner, site] = [this.#cleaner, this.#site];
    if (request.type === 'show-original') {
      this.#original = request.original;
      await this.#apply();
    } else if (request.type === 'set-restored') {
      cleaner.setRestored(request.id, request.restored);
    } else if (request.type === 'compare') {
      await comparePasses(cleaner);
    }
    cleaner.slots?.reportNow();
    await Promise.all([cleaner.findGenre(), this.#recordLoaded, site.flush()]);
    const report = reportOf(cleaner);
    const isOriginal = this.#original && this.#level !== 'off';
    return {
      url: location.href,
      title: document.title,
      level: this.#level,
      ...report,
      state: isOriginal ? 'original' : this.#waiting ? 'pending' : report.state,
      adSlots: site.keepsRecord && site.error === null ? (cleaner.slots?.describe() ?? null) : null,
      storageError: site.error,
    };
  }

  /** Tells the worker, and an open popup, how the page stands. */
  announce(): void {
    const { state, blocks } = this.#cleaner;
    if (state === 'pending' || !isAlive()) return;
    if (state !== 'off' && !this.#hasSettled) {
      this.#hasSettled = true;
      performance.mark('winnow:settled');
    }
    const count = (): number => blocks.outermost().filter((block) => !block.restored).length;
    withRetries(() => askWorker({ type: 'badge', count: count() })).catch(warn);
  }

  async #apply(): Promise<void> {
    const wanted = (): Level => (this.#original ? 'off' : this.#level);
    if (wanted() !== 'off') {
      this.#waiting = true;
      try {
        await (this.#styles ??= whenShown().then(() =>
          withRetries(() => askWorker({ type: 'insert-styles' })),
        ));
        await Promise.all([whenParsed(), this.#recordLoaded]);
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
