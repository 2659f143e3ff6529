import type { Session } from '../../../page/session/session';
import type { FoundFrame, Subscriber } from '../../../page/session/subscriber';
import { warnOfWorker } from '../../../platform/alive';
import type { FrameSettings } from '../../../protocol/frame-messages';
import { loadScript } from '../../../protocol/load-script';
import type { PageTally, Supervisor, SupervisorGlobal } from '../contract';
import { FrameFinder, isFrameset } from './frame-finder';

/** Stands in for the supervisor, whose script only a page with a likely content frame gets. */
export class ContentFrames implements Subscriber {
  readonly #session: Session;
  readonly #settings: () => Omit<FrameSettings, 'isOn'>;
  readonly #finder: FrameFinder;
  #supervisor: Supervisor | undefined;
  #isLoading = false;

  constructor(session: Session, settings: () => Omit<FrameSettings, 'isOn'>) {
    this.#session = session;
    this.#settings = settings;
    this.#finder = new FrameFinder(session, () => this.onChange());
  }

  get hiddenCount(): number {
    return this.#supervisor?.hiddenCount ?? 0;
  }

  onContentFrames(frames: FoundFrame[], isWhole: boolean): void {
    this.#finder.onContentFrames(frames, isWhole);
  }

  onChange(): void {
    if (this.#supervisor) return this.#supervisor.update();
    if (this.#isLoading || !this.#session.level) return;
    this.#isLoading = this.#finder.found.length > 0 || isFrameset();
    if (this.#isLoading) this.#load().catch(warnOfWorker);
  }

  poll(): Promise<void> | undefined {
    return this.#supervisor?.poll();
  }

  setRestored(id: number, restored: boolean): Promise<void> | undefined {
    return this.#supervisor?.setRestored(id, restored);
  }

  addTo(own: PageTally): PageTally {
    return this.#supervisor?.addTo(own) ?? own;
  }

  async #load(): Promise<void> {
    const session = this.#session;
    const create = await loadScript(
      'frame-supervisor',
      () => (globalThis as SupervisorGlobal).winnowFrameSupervisor,
    );
    this.#supervisor = create({
      found: () => this.#finder.found,
      settings: () => ({
        ...this.#settings(),
        isOn: !['off', 'failed', 'too-large'].includes(session.state),
      }),
      onChange: () => session.announce(),
    });
    this.#supervisor.update();
  }
}
