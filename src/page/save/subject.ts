import type { PictureEvidence } from '../../core/focus/picture-text';
import type { Layout } from '../../core/snapshot/layout';
import type { Capture } from '../capture';
import type { Source } from '../extract/source';

/** A page to be saved. */
export interface Subject {
  page: Document;
  url: string;
  source: Source;
  layoutOf: (captured: Capture) => Layout;
  /** For a rendered page, whose pictures may be its text. */
  pictures?: PictureEvidence;
  /** What the user's rules name. */
  choices: { kept: Element[]; hidden: Element[] };
}
