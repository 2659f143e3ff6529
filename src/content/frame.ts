import { FrameFinder } from '../features/frames/page/frame-finder';
import { FramePlaces } from '../features/frames/page/frame-places';
import { PageNotices } from '../features/overlays/page/page-notices';
import { Usability } from '../features/overlays/page/usability';
import { Prompts } from '../features/prompts/page/prompts';
import { reportOf } from '../features/reports/page/session-report';
import { countPage } from '../page/read/contents';
import { Session } from '../page/session/session';
import { isAlive, warnOfWorker } from '../platform/alive';
import { withRetries } from '../platform/retry';
import type { FrameSettings } from '../protocol/frame-messages';
import type { FrameReport } from '../protocol/frame-report';
import { askForFrameTexts } from '../protocol/frame-text';
import { askWorker } from '../protocol/transport';
import { UserStyles } from './user-styles';

/** Wires a content frame's session to the features that need no site, and to the top page. */
export class Frame {
  readonly #styles = new UserStyles();
  readonly #session = new Session({
    spared: () => this.#spared,
    whenReady: () => this.#styles.ready,
    isAlive,
    readFrames: askForFrameTexts,
  });
  readonly #prompts = new Prompts(this.#session);
  readonly #notices = new PageNotices(this.#session, this.#prompts);
  readonly #finder = new FrameFinder(this.#session, () => this.#announce());
  readonly #places = new FramePlaces(() => this.#announce());
  #spared: FrameSettings['spared'] = [];
  #isDue = false;
  #hasLeft = false;

  constructor() {
    const session = this.#session;
    const usability = new Usability(session, this.#prompts.isAnswering);
    session.subscribe(this.#prompts, usability, this.#notices, this.#finder, {
      // It has become an editor, which would save Winnow's marks with the text.
      beforePass: () => {
        if (document.body?.isContentEditable) this.stop();
      },
      onChange: () => this.#announce(),
    });
    // The frame's element tells of the next document only once all of that has loaded.
    addEventListener('pagehide', ({ persisted }) => {
      this.#hasLeft = !persisted;
      if (this.#hasLeft) this.#send();
    });
  }

  get hasLeft(): boolean {
    return this.#hasLeft;
  }

  follow({ isOn, spared, offersModals }: FrameSettings): Promise<FrameReport> {
    const session = this.#session;
    const hasSwitched = spared.join() !== this.#spared.join();
    this.#spared = spared;
    this.#notices.offersModals = offersModals;
    // The page asks again after every change, and would start a session that has stopped over and over.
    const cleans = isOn && !document.body?.isContentEditable;
    this.#styles.set(cleans);
    if (cleans !== (session.level !== undefined)) session.setLevel(cleans ? 'calm' : 'off');
    if (hasSwitched && session.summary) {
      const release = session.blocks
        .all()
        .filter(session.spares)
        .map(({ element }) => element);
      session.update({ hide: [], release });
      session.announce();
    }
    if (hasSwitched) session.requestWholePass('now');
    return this.#report();
  }

  restore(id: number, restored: boolean): Promise<FrameReport> {
    this.#session.setRestored(id, restored);
    return this.#report();
  }

  stop(): void {
    this.#session.setLevel('off');
  }

  async #report(): Promise<FrameReport> {
    const totals = this.#session.summary ? await countPage() : undefined;
    const { blocks, noise, cleaning, pageSize } = reportOf(this.#session, totals);
    const places = this.#places.of(this.#finder.found);
    return { blocks, noise, cleaning, pageSize, prompts: this.#prompts.reports, places };
  }

  #announce(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(() => this.#send());
  }

  #send(): void {
    this.#isDue = false;
    if (isAlive()) withRetries(() => askWorker({ type: 'frame-changed' })).catch(warnOfWorker);
  }
}
