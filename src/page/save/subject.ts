import type { Layout } from '../../core/snapshot/layout';
import type { Capture } from '../capture';
import type { Source } from '../extract/source';

/** A page to be saved. */
export interface Subject {
  page: Document;
  url: string;
  source: Source;
  layoutOf: (captured: Capture) => Layout;
  /** What the user's rules name. */
  choices: { kept: Element[]; hidden: Element[] };
}
