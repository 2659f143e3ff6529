import { NOTHING_RECALLED, recall, type Wishes } from '../../features/memory/recall';
import type { FrameText } from '../../engine/calm/frame-text';
import { errorMessage } from '../../common/error-message';
import type { ActiveLevel, Level } from '../../common/level';
import type { Comparison, PageState } from '../../protocol/report';
import { Blocks } from './blocks';
import { PageTooLarge } from '../read/capture';
import { anticipate } from '../../features/memory/page/anticipate';
import { Learner } from '../../features/memory/page/learner';
import { Memory } from '../../features/memory/page/memory';
import type { MenuPoint } from '../../features/inspector/contract';
import { Places } from '../../features/memory/page/places';
import { Veil } from '../../features/memory/page/prehide';
import type { AskFocus, Passes } from './passes';
import { runSliced } from './run-sliced';
import type { Pictures } from '../../features/pictures/page/pictures';
import { reopenedBy } from './reopen';
import { Choices } from '../../features/rules/page/choices';
import type { Site } from './site';
import { Slots } from '../../features/slots/page/slots';
import { UserAttention } from './attention';
import { currentRoute, onHistoryChange } from '../read/route';
import { Watcher } from './watcher';

export interface CleanerListener {
  /** The report has changed. */
  onChange(): void;
  /** False once the extension has been disabled or updated under this tab. */
  isAlive(): boolean;
  askFocus: AskFocus;
  readFrames: () => Promise<FrameText[]>;
  pictures: Pictures;
}

function isCleanable(): boolean {
  return /html/.test(document.contentType) && document.body instanceof HTMLBodyElement;
}

/** Cleans a parsed document, route after route, and undoes it all when stopped. */
export class Cleaner {
  readonly blocks: Blocks;
  readonly pictures: Pictures;
  comparison: Comparison | null = null;
  readonly #attention = new UserAttention();
  // These two outlast a soft navigation, whose slots are known too.
  readonly #veil = new Veil();
  readonly #places: Places;
  readonly #site: Site;
  readonly #listener: CleanerListener;
  #visit: { route: string; slots: Slots; learner: Learner } | undefined;
  #level: ActiveLevel | undefined;
  #watcher: Watcher | undefined;
  #running = new AbortController();
  #stopped: { state: PageState; error: string | null } | undefined;

  constructor(site: Site, listener: CleanerListener) {
    this.#site = site;
    this.pictures = listener.pictures;
    this.blocks = new Blocks(new Choices(site, this.pictures));
    this.#places = new Places(this.blocks);
    this.#listener = listener;
  }

  get state(): PageState {
    if (this.#stopped) return this.#stopped.state;
    if (!this.#level) return 'off';
    if (!this.passes) return 'pending';
    return this.passes.unsure ? 'unsure' : 'cleaned';
  }

  get level(): ActiveLevel | undefined {
    return this.#level;
  }

  get error(): string | null {
    return this.#stopped?.error ?? null;
  }

  /** `undefined` until the first whole pass shows. */
  get passes(): Passes | undefined {
    return this.#watcher?.settled ? this.#watcher.passes : undefined;
  }

  get slots(): Slots | undefined {
    return this.passes && this.#visit?.slots;
  }

  get menuPoint(): MenuPoint | undefined {
    return this.#attention.menuPoint;
  }

  /** Veils what a stored record names, before the page is parsed. */
  anticipate(stored: unknown, level: ActiveLevel): void {
    anticipate(this.#veil, stored, this.#wishesAt(level), this.#running.signal);
  }

  setLevel(level: Level): void {
    const isNew = level !== (this.#level ?? 'off') || this.#stopped !== undefined;
    // Repairs differ by level, so they are planned anew.
    if (isNew || level === 'off') this.#stop();
    if (level === 'off') this.#veil.cover([]);
    if (!isNew) return;
    this.#level = level === 'off' ? undefined : level;
    this.comparison = null;
    if (this.#level) this.#watch(this.#level, true);
    this.#listener.onChange();
  }

  /** Leaves the page whole, and says why in the report. */
  fail(error: unknown): void {
    this.#stop();
    this.#veil.cover([]);
    this.#stopped =
      error instanceof PageTooLarge
        ? { state: 'too-large', error: null }
        : { state: 'failed', error: errorMessage(error) };
    this.#listener.onChange();
  }

  /** The user's own choice. */
  setRestored(id: number, restored: boolean): void {
    const block = this.blocks.byId(id);
    if (block.restored === restored) return;
    this.blocks.setRestored(block, restored);
    this.slots?.noteChoice(block);
    this.followAllowance();
    this.#listener.onChange();
  }

  followChoices(): void {
    this.#watcher?.followChoices();
  }

  followAllowance(): void {
    if (this.passes) this.#watcher?.followAllowance();
  }

  /** Undoes the cleaning and does it again. Resolves when the first whole pass shows. */
  async cleanAgain(usesMemory: boolean): Promise<Passes> {
    this.#stop();
    if (this.#level) this.#watch(this.#level, usesMemory);
    return this.whenClean();
  }

  async whenClean(): Promise<Passes> {
    const watcher = this.#watcher;
    await watcher?.firstPass;
    if (!this.passes || watcher !== this.#watcher)
      throw new Error('The page is not being cleaned.');
    return this.passes;
  }

  /** If this fails the genre stays unknown, which is no reason to stop cleaning. */
  async findGenre(): Promise<void> {
    const { passes } = this;
    if (!passes || passes.genre) return;
    await runSliced(passes.findGenre(), this.#running.signal).catch(() => undefined);
  }

  #wishesAt(level: ActiveLevel): Wishes {
    return { level, allowance: this.#site.allowance, spared: this.#site.spared };
  }

  #stop(): void {
    this.#running.abort();
    this.#running = new AbortController();
    if (this.#watcher) {
      this.#veil.cover([]);
      this.#places.release();
      this.blocks.clear();
    }
    this.#watcher = this.#stopped = undefined;
  }

  #watch(level: ActiveLevel, usesMemory: boolean): void {
    if (!isCleanable()) {
      this.#veil.cover([]);
      this.#stopped = { state: 'unsupported', error: null };
      return;
    }
    const [site, blocks, attention] = [this.#site, this.blocks, this.#attention];
    const { signal } = this.#running;
    const route = currentRoute();
    if (this.#visit?.route !== route)
      this.#visit = { route, slots: new Slots(blocks, site), learner: new Learner(blocks, site) };
    const checkPage = (): void => {
      if (!this.#listener.isAlive()) return this.setLevel('off');
      if (route === currentRoute()) return;
      this.#running.abort();
      this.#running = new AbortController();
      this.comparison = null;
      attention.leaveRoute();
      blocks.fights.forget();
      this.#watch(level, true);
    };
    onHistoryChange(checkPage, signal);
    for (const type of ['focus', 'visibilitychange']) addEventListener(type, checkPage, { signal });
    attention.listen(signal, (control) => {
      for (const block of reopenedBy(control, blocks.all())) blocks.setRestored(block, true);
    });
    const recollection = usesMemory
      ? recall(site.record, this.#wishesAt(level), Date.now())
      : NOTHING_RECALLED;
    this.pictures.serve({
      signal,
      patterns: () => site.patterns,
      onNews: (news) => this.#watcher?.followPictures(news),
    });
    this.#watcher = new Watcher({
      ...this.#visit,
      pictures: this.pictures,
      level,
      signal,
      blocks,
      attention,
      memory: new Memory(recollection, {
        site,
        veil: this.#veil,
        places: this.#places,
        blocks,
        attention,
      }),
      readFrames: this.#listener.readFrames,
      askFocus: this.#listener.askFocus,
      beforePass: checkPage,
      afterPass: (changed) => changed && this.#listener.onChange(),
      onError: (error) => (this.#listener.isAlive() ? this.fail(error) : this.setLevel('off')),
    });
  }
}
