import type { Level } from '../common/level';
import { Blocking } from '../features/blocking/page/blocking';
import { ContentFrames } from '../features/frames/page/content-frames';
import { HistoryReporter } from '../features/history/history-reporter';
import { summarise, type Figures } from '../features/history/summarise';
import { Tools } from '../features/inspector/tools';
import type { Anticipated } from '../features/memory/page/anticipate';
import { Memory } from '../features/memory/page/memory';
import { PageNotices } from '../features/overlays/page/page-notices';
import { Usability } from '../features/overlays/page/usability';
import { Pictures } from '../features/pictures/page/pictures';
import { Prompts } from '../features/prompts/page/prompts';
import { Announcer } from '../features/reports/page/announcer';
import { PageGenre } from '../features/reports/page/page-genre';
import { reportOf } from '../features/reports/page/session-report';
import { Choices } from '../features/rules/page/choices';
import { locate } from '../page/read/locate';
import { newRule } from '../features/rules/page/new-rule';
import { Slots } from '../features/slots/page/slots';
import { countPage, type Counts } from '../page/read/contents';
import { PointedAt } from '../page/session/pointed-at';
import { Session } from '../page/session/session';
import { SiteLink, type UncheckedSite } from '../page/session/site-link';
import { isAlive, warnOfWorker } from '../platform/alive';
import { withRetries } from '../platform/retry';
import { ownDocument } from '../protocol/address';
import { askForFrameTexts } from '../protocol/frame-text';
import type { PageReport } from '../protocol/report';
import { askWorker } from '../protocol/transport';
import { blocksOn, levelFor, type Settings } from '../storage/settings/settings';
import type { Stored } from './read-stored';
import type { ToolbarLevel } from './toolbar-level';
import { UserStyles } from './user-styles';

/** Wires a document's session to its features, the settings and the popup. */
export class Tab {
  readonly tools: Tools;
  readonly frames: ContentFrames;
  readonly #site: SiteLink;
  readonly #session: Session;
  readonly #choices: Choices;
  readonly #pictures: Pictures;
  readonly #slots: Slots;
  readonly #memory: Memory;
  readonly #blocking: Blocking;
  readonly #prompts: Prompts;
  readonly #notices: PageNotices;
  readonly #history: HistoryReporter;
  readonly #announcer: Announcer;
  readonly #genre: PageGenre;
  readonly #toolbar: ToolbarLevel;
  readonly #styles = new UserStyles();
  #level: Level = 'off';
  #siteLevel: Level | undefined;
  #isTabFocused = false;
  #settings: Settings;
  #original = false;
  #siteOpened: Promise<void> | undefined;

  constructor(
    stored: Stored,
    anticipated: Anticipated | undefined,
    refresh: () => Promise<void>,
    toolbar: ToolbarLevel,
  ) {
    this.#toolbar = toolbar;
    const site = new SiteLink(stored.name, stored.settings, stored.site === null, () =>
      this.#slots.followAllowance(),
    );
    const session = new Session({
      spared: () => site.spared,
      whenReady: () => Promise.all([this.#siteOpened, this.#styles.ready]),
      isAlive,
      readFrames: askForFrameTexts,
    });
    this.#site = site;
    this.#settings = stored.settings;
    this.#session = session;
    this.#choices = new Choices(session, site, () => this.#pictures.matches());
    this.#pictures = new Pictures(session, site, () => this.#choices.apply());
    this.#slots = new Slots(session, site);
    this.#memory = new Memory(session, site);
    this.#blocking = new Blocking(session);
    this.#prompts = new Prompts(session);
    this.#notices = new PageNotices(session, this.#prompts);
    this.frames = new ContentFrames(session, () => ({
      spared: site.spared,
      offersModals: this.#notices.offersModals,
    }));
    this.#history = new HistoryReporter(() => summarise(this.#figures()));
    this.#announcer = new Announcer(session, () => this.frames.hiddenCount);
    this.#genre = new PageGenre(session);
    this.tools = new Tools(session, {
      setOriginal: (original) => this.#setOriginal(original),
      refresh,
      rules: () => site.rules,
      newRule,
      locate,
      preview: (elements) => this.#choices.preview(elements),
      learnPicture: (picture) => this.#pictures.learn(picture),
    });
    // Memory comes after the user's rules and allowance, which it must not contradict.
    session.subscribe(this.#choices, this.#pictures, this.#slots, this.#memory);
    session.subscribe(
      this.#prompts,
      new Usability(session, this.#prompts.isAnswering),
      this.#notices,
    );
    session.subscribe(
      new PointedAt(session),
      this.#blocking,
      this.frames,
      this.tools,
      this.#announcer,
      this.#history,
    );
    if (anticipated) this.#memory.takeOver(anticipated);
    this.#apply(stored.settings, stored.site);
  }

  /** Resolves once the site's data is in force. */
  async follow({ settings }: Stored): Promise<void> {
    const site = this.#site;
    const choices = (): string => JSON.stringify([site.rules, site.patterns, site.spared]);
    const earlier = choices();
    // Events may be on their way to a record that the page has read too early, so the worker reads it.
    this.#apply(settings, null);
    if (this.#level !== 'off') await this.#siteOpened;
    if (choices() !== earlier) this.#choices.follow();
    this.#session.announce();
  }

  stop(): void {
    this.#level = 'off';
    this.#announcer.removeMark();
    this.showOriginal(false);
  }

  showOriginal(original: boolean): void {
    this.tools.close();
    this.#setOriginal(original);
  }

  /** `null` switches it over. On a site that is in Focus anyway, it does nothing. */
  async setTabFocus(on: boolean | null): Promise<void> {
    const wanted = (on ?? !this.#isTabFocused) && this.#siteLevel !== 'focus';
    if (wanted === this.#isTabFocused) return;
    const told = this.#noteTabFocus(wanted);
    this.#original = false;
    this.#apply(this.#settings, null);
    await told;
  }

  async setRestored(id: number, restored: boolean): Promise<void> {
    this.tools.close();
    const inFrame = this.frames.setRestored(id, restored);
    if (inFrame) await inFrame;
    else this.#session.setRestored(id, restored);
  }

  compare(): Promise<void> {
    this.tools.close();
    return this.#memory.compare();
  }

  async report(): Promise<PageReport> {
    const { errors, keepsRecord } = this.#site;
    this.#announcer.isWatched = true;
    // The first pass goes on learning after it shows.
    if (this.#session.isSettled) await this.#session.whenClean().catch(() => undefined);
    this.#slots.reportNow();
    const [totals, blocking] = await Promise.all([
      this.#session.summary ? countPage() : undefined,
      this.#blocking.report(),
      this.#genre.find(),
      this.#site.flush(),
      this.frames.poll(),
    ]);
    const figures = this.#figures(totals);
    return {
      ...figures,
      document: ownDocument(),
      isTabFocused: this.#isTabFocused,
      isApp: this.#session.isApp,
      comparison: figures.cleaning && this.#memory.comparison,
      pictures: figures.cleaning && this.#pictures.tally(),
      blocking,
      rules: this.#choices.describe(),
      adSlots: keepsRecord && errors.record === null ? this.#slots.describe() : null,
      slotBlocks: this.#slots.describeBlocks(),
      storageError: this.#site.problem(),
    };
  }

  #figures(totals?: Counts): Figures & Pick<PageReport, 'prompts'> {
    const report = this.frames.addTo({
      ...reportOf(this.#session, totals),
      prompts: this.#prompts.reports,
    });
    const paused = this.tools.isXraying ? 'xray' : 'original';
    return {
      ...report,
      url: location.href,
      title: document.title,
      level: this.#level,
      genre: this.#genre.known,
      state: this.#original && this.#level !== 'off' ? paused : report.state,
    };
  }

  #apply(settings: Settings, stored: UncheckedSite | null): void {
    const site = this.#site;
    const siteLevel = levelFor(settings, site.name);
    // The later choice wins.
    if (this.#isTabFocused && siteLevel !== this.#siteLevel)
      this.#noteTabFocus(false).catch(warnOfWorker);
    this.#siteLevel = siteLevel;
    this.#settings = settings;
    const level = this.#isTabFocused ? 'focus' : siteLevel;
    if (level !== this.#level) this.tools.close();
    this.#level = level;
    this.#toolbar.show(level, settings.level);
    this.#history.isOn = settings.history && site.keepsRecord;
    this.#prompts.answers = settings.answerPrompts;
    this.#notices.offersModals = settings.modalNotice;
    this.#blocking.follow(settings.blocking && level !== 'off', blocksOn(settings, site.name));
    site.follow(settings);
    this.#styles.set(level !== 'off');
    if (level === 'off') this.#announcer.removeMark();
    else this.#siteOpened = site.open(stored);
    this.#setOriginal(this.#original);
  }

  #noteTabFocus(on: boolean): Promise<void> {
    this.#isTabFocused = on;
    return withRetries(() => askWorker({ type: 'tab-focus', on }));
  }

  #setOriginal(original: boolean): void {
    this.#original = original;
    this.#session.setLevel(original ? 'off' : this.#level);
  }
}
