import { isAlive, warnOfWorker } from '../../../platform/alive';
import { withRetries } from '../../../platform/retry';
import type { FrameAddress, FrameSearch, FrameSettings } from '../../../protocol/frame-messages';
import type { FramePlace, FrameReport } from '../../../protocol/frame-report';
import { askWorker, type WorkerRequest } from '../../../protocol/transport';

type Request = Extract<WorkerRequest, { type: 'ask-frame' }>['request'];

/** A frame's place, with its corner and the words around it counted from the top page. */
export interface Target extends FramePlace, FrameSearch {}

/** A frame may draw its content long after it has loaded, so it is looked at for about 40 s. */
const MAX_LOOKS = 9;
const FIRST_DELAY = 150;

let lastSerial = 0;

/** Its costs change with every pass, and are no news. */
function newsOf(report: FrameReport | undefined): string {
  return JSON.stringify(report && [report.blocks, report.prompts, report.places, !report.noise]);
}

/** The top page's line to one frame, through all the documents that the frame comes to hold. */
export class FrameLink {
  /** New for each document. */
  serial = 0;
  report: FrameReport | undefined;
  target: Target;
  readonly #onChange: () => void;
  #settings: FrameSettings;
  #address: FrameAddress | null = null;
  #looks = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #last: Promise<void> = Promise.resolve();
  #queued: Promise<void> | undefined;

  constructor(target: Target, settings: FrameSettings, onChange: () => void) {
    this.target = target;
    this.#settings = settings;
    this.#onChange = onChange;
    void this.#sync();
  }

  follow(target: Target, settings: FrameSettings): void {
    const isNew =
      target.loads !== this.target.loads ||
      JSON.stringify(settings) !== JSON.stringify(this.#settings);
    this.target = target;
    this.#settings = settings;
    if (!isNew) return;
    this.#looks = 0;
    void this.#sync();
  }

  /** Restores the frame. */
  close(): void {
    this.follow(this.target, { ...this.#settings, isOn: false });
  }

  poll(): Promise<void> {
    return this.#address ? this.#sync() : Promise.resolve();
  }

  async setRestored(id: number, restored: boolean): Promise<void> {
    const report = await this.#ask({ type: 'restore', id, restored });
    if (!report) throw new Error('That block is no longer on the page.');
    this.#take(report);
  }

  /** One exchange at a time, so that the frame ends up with the newest settings. */
  #sync(): Promise<void> {
    return (this.#queued ??= this.#last =
      this.#last
        .then(() => {
          this.#queued = undefined;
          return isAlive() ? this.#exchange() : undefined;
        })
        .catch(warnOfWorker));
  }

  async #exchange(): Promise<void> {
    clearTimeout(this.#timer);
    if (!this.#address && this.#settings.isOn) await this.#open();
    const report = await this.#ask({ type: 'follow', settings: this.#settings });
    if (report) this.#looks = 0;
    else this.#address = null;
    this.#take(report ?? undefined);
    if (!report && this.#settings.isOn && this.#looks < MAX_LOOKS - 1)
      this.#timer = setTimeout(() => void this.#sync(), FIRST_DELAY * 2 ** this.#looks++);
  }

  async #open(): Promise<void> {
    const { parentPath, index, width, height, wordsAround } = this.target;
    const search = { parentPath, index, width, height };
    this.#address = await withRetries(() => askWorker({ type: 'open-frame', search, wordsAround }));
    if (this.#address) this.serial = ++lastSerial;
  }

  async #ask(request: Request): Promise<FrameReport | null> {
    const frame = this.#address;
    return frame && withRetries(() => askWorker({ type: 'ask-frame', frame, request }));
  }

  #take(report: FrameReport | undefined): void {
    const isNews = newsOf(report) !== newsOf(this.report);
    this.report = report;
    if (isNews) this.#onChange();
  }
}
