import type { Layout } from '../../../engine/snapshot/layout';
import type { Capture } from '../../../page/read/capture';
import type { Source } from '../../../page/read/extract/source';

/** A page to be saved. */
export interface Subject {
  page: Document;
  url: string;
  source: Source;
  layoutOf: (captured: Capture) => Layout;
  /** What the user's rules name. */
  choices: { kept: Element[]; hidden: Element[] };
}
