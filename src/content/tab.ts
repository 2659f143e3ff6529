import type { FrameText } from '../engine/calm/frame-text';
import { summarise } from '../features/history/summarise';
import type { Level } from '../common/level';
import type { PageReport } from '../protocol/report';
import { allowanceFor, levelFor, sparedFor } from '../storage/settings/settings';
import { siteOf } from '../common/site';
import { isRemoved } from '../page/session/block';
import { Cleaner } from '../page/session/session';
import { reportOf } from '../features/reports/page/session-report';
import { Pictures } from '../features/pictures/page/pictures';
import { whenParsed, whenShown } from '../page/read/readiness';
import { isAlive } from '../platform/alive';
import { askWorker } from '../protocol/messages';
import { askFocus } from '../protocol/ask-focus';
import { HistoryReporter } from '../features/history/history-reporter';
import { isPrivate, readStored } from './read-stored';
import { withRetries } from '../platform/retry';
import { loadScript } from '../page/session/load-script';
import { SiteLink } from '../page/session/site-link';
import { Tools } from '../features/inspector/tools';

function warn(error: unknown): void {
  if (isAlive()) console.warn('Winnow could not reach its worker:', error);
}

/** Ties the page's cleaner to the settings, the popup and the worker. */
export class Tab {
  #level: Level = 'off';
  #original = false;
  #styles: Promise<unknown> | undefined;
  #siteLoaded: Promise<void> | undefined;
  #waiting = false;
  #hasSettled = false;
  readonly #siteName = siteOf(location.href);
  readonly #site = new SiteLink(this.#siteName !== null && !isPrivate(), () =>
    this.cleaner.followAllowance(),
  );
  readonly cleaner: Cleaner = new Cleaner(this.#site, {
    askFocus,
    readFrames: () =>
      askWorker<FrameText[]>({ type: 'read-frames' }).catch((error: unknown) => {
        warn(error);
        return [];
      }),
    pictures: new Pictures(
      async () => (await loadScript('picture-reader', 'winnowPictureReader'))(),
      warn,
    ),
    isAlive,
    onChange: () => this.announce(),
  });

  readonly tools = new Tools(this.cleaner, this);
  #keepsHistory = false;
  readonly #history = new HistoryReporter(
    () => (this.#keepsHistory ? summarise(this.#describe()) : null),
    warn,
  );

  /** Reads the settings, the site's rules and its record, and follows them. */
  async refresh(): Promise<void> {
    const [isRepeat, site, name] = [this.#hasSettled, this.#site, this.#siteName];
    const choices = (): string => JSON.stringify([site.rules, site.patterns, site.spared]);
    try {
      const { settings, record, mayHaveRules, mayHavePatterns } = await readStored();
      const [earlierLevel, earlierChoices] = [this.#level, choices()];
      this.#level = levelFor(settings, name);
      this.#keepsHistory = settings.history && site.keepsRecord;
      site.allowance = allowanceFor(settings, name);
      site.spared = sparedFor(settings, name);
      if (this.#level !== earlierLevel) this.tools.close();
      if (this.#level !== 'off') {
        if (!this.#siteLoaded && record !== undefined) this.cleaner.anticipate(record, this.#level);
        this.#siteLoaded = Promise.all([
          site.load(record !== undefined),
          site.loadRules(mayHaveRules && name !== null),
          site.loadPatterns(mayHavePatterns && name !== null),
        ]).then(() => {
          if (choices() !== earlierChoices) this.cleaner.followChoices();
        });
      }
      void this.#apply().then(() => isRepeat && this.announce());
      if (isRepeat) await this.#siteLoaded;
    } catch (error) {
      this.cleaner.fail(error);
    }
  }

  stop(): void {
    this.#level = 'off';
    this.tools.close();
    void this.#apply();
  }

  setOriginal(original: boolean): Promise<void> {
    this.#original = original;
    return this.#apply();
  }

  async report(): Promise<PageReport> {
    const [cleaner, site] = [this.cleaner, this.#site];
    cleaner.slots?.reportNow();
    await Promise.all([cleaner.findGenre(), this.#siteLoaded, site.flush()]);
    return {
      ...this.#describe(),
      rules: site.rules.map(({ id, action, label }) => ({ id, action, label })),
      adSlots: site.keepsRecord && site.error === null ? (cleaner.slots?.describe() ?? null) : null,
      storageError: site.error ?? site.rulesError ?? site.patternsError,
    };
  }

  /** Tells the worker, and an open popup, how the page stands. */
  announce(): void {
    const { state, blocks } = this.cleaner;
    if (state === 'pending' || !isAlive()) return;
    if (state !== 'off' && !this.#hasSettled) {
      this.#hasSettled = true;
      performance.mark('winnow:settled');
    }
    if (this.#keepsHistory && this.cleaner.passes) this.#history.note();
    const count = (): number => blocks.outermost().filter(isRemoved).length;
    withRetries(() => askWorker({ type: 'badge', count: count() })).catch(warn);
  }

  #describe(): Omit<PageReport, 'rules' | 'adSlots' | 'storageError'> {
    const report = reportOf(this.cleaner);
    const paused = this.tools.isXraying ? 'xray' : 'original';
    const state =
      this.#original && this.#level !== 'off' ? paused : this.#waiting ? 'pending' : report.state;
    return { url: location.href, title: document.title, level: this.#level, ...report, state };
  }

  async #apply(): Promise<void> {
    const wanted = (): Level => (this.#original ? 'off' : this.#level);
    if (wanted() !== 'off') {
      this.#waiting = true;
      try {
        await (this.#styles ??= whenShown().then(() =>
          withRetries(() => askWorker({ type: 'insert-styles' })),
        ));
        await Promise.all([whenParsed(), this.#siteLoaded]);
      } catch (error) {
        this.#styles = undefined;
        this.#waiting = false;
        if (wanted() !== 'off') this.cleaner.fail(error);
        return;
      }
    }
    this.#waiting = false;
    this.cleaner.setLevel(wanted());
  }
}
