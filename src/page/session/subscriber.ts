import type { ActiveLevel } from '../../common/level';
import type { Landmark } from '../../engine/describe/landmarks';
import type { ContentFrame, FocusBrief } from '../../engine/judgement';
import type { TreeReader } from '../read/read-tree';
import type { Undo } from '../write/repair-marks';
import type { Block, Finding } from './block';
import type { Meter } from './meter';

/** The cleaning of one visit at one level. */
export interface Run {
  level: ActiveLevel;
  /** The same through changes of level, and new after a soft navigation. */
  visit: string;
  /** Aborted when the run ends. */
  signal: AbortSignal;
}

/** Keeps an element out of sight until the worker has judged it. */
export interface Hold {
  /** Lets it be measured, for part of one task. */
  lift(): Undo;
  /** Called in the task that acts on the verdict. */
  end(): void;
}

export interface BlockSize {
  elements: number;
  words: number;
}

/** A frame that may hold the page's content. */
export interface FoundFrame extends Omit<ContentFrame, 'node'> {
  element: Element;
}

/** What a pass starts from. Subscribers add what they know without reading the page. */
export interface Plan {
  readonly run: Run;
  readonly meter: Meter;
  readonly isWhole: boolean;
  /** Resolves once measuring forces no layout. */
  readonly frame: Promise<void>;
  readonly held: Map<Element, Hold>;
  /** Neither these nor anything around or inside them is hidden, by that level or a higher one. */
  readonly kept: Record<Finding['level'], Element[]>;
  /** Read as empty leaves. `null` if this pass must read everything. */
  readonly skipped: Map<Element, BlockSize> | null;
  /** Hidden together with Focus's own verdicts, unless that is unsure. */
  readonly assumed: Finding[];
  /** Of the passages on the site's other pages. */
  readonly marksElsewhere: number[];
}

/** What a whole pass found out, beyond its verdicts. */
export interface Survey {
  words: number;
  /** The headers, menus, sidebars and footers. */
  landmarks: (Omit<Landmark, 'node'> & { element: Element })[];
  /** Of this page's passages. */
  marks: number[];
  /** Whose pixels could change Focus's plan. */
  unreadPictures: Element[];
}

/** A feature's part in cleaning. The session calls these in the order in which they subscribed. */
export interface Subscriber {
  onStart?(run: Run): void;
  /** The cleaning has been undone. */
  onStop?(): void;
  beforePass?(plan: Plan): Promise<void> | undefined;
  /** `focus` can still be added to. */
  onRead?(reader: TreeReader, focus: FocusBrief | null): void;
  /** Vetoes a verdict. */
  spares?(finding: Finding): boolean;
  /** Those in what a pass has read. Only a whole pass has seen what is around them. */
  onContentFrames?(frames: FoundFrame[], isWhole: boolean): void;
  /** In the task that changed the page, so that what it shows again never blinks. */
  onActed?(plan: Plan, survey: Survey | null): void;
  /** For slower work. The next pass waits for it. */
  afterPass?(plan: Plan, survey: Survey | null): Promise<void> | undefined;
  /** The user restored a block, or hid it again. */
  onChoice?(block: Block): void;
  /** The page changes so fast that the next pass is far off. */
  onFlood?(): void;
  /** The page's report has changed. */
  onChange?(): void;
}
