import type { FoundFrame } from '../../page/session/subscriber';
import type { FrameSettings } from '../../protocol/frame-messages';
import type { Tally } from '../../protocol/frame-report';
import type { PageReport } from '../../protocol/report';

export type PageTally = Tally & Pick<PageReport, 'state' | 'error' | 'isFrameset'>;

export interface SupervisorHost {
  found(): FoundFrame[];
  settings(): FrameSettings;
  /** What the frames have hidden has changed. */
  onChange(): void;
}

/** Has a page's content frames cleaned, and keeps their reports. */
export interface Supervisor {
  readonly hiddenCount: number;
  /** The frames or the settings may have changed. */
  update(): void;
  /** Asks each frame for its report. */
  poll(): Promise<void>;
  /** `undefined` if the block is not a frame's. */
  setRestored(id: number, restored: boolean): Promise<void> | undefined;
  addTo(own: PageTally): PageTally;
}

export interface SupervisorGlobal {
  winnowFrameSupervisor?: (host: SupervisorHost) => Supervisor;
}
