import type { Measurements, Questions } from '../../../engine/snapshot/measured-layout';
import type { Source } from '../../../page/read/extract/source';

/** A page to be saved. */
export interface Subject {
  page: Document;
  url: string;
  source: Source;
  measure: (elements: Element[], questions: Questions) => Measurements | Promise<Measurements>;
  /** What the user's rules name. */
  choices: { kept: Element[]; hidden: Element[] };
}
