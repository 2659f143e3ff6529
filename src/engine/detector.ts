import type { Weigh } from './calm/weigh';
import type { Context } from './context';
import type { Page } from './signals/page';
import type { Box, Size } from './snapshot/layout';
import type { Category, Policy, ReasonCode, Verdict } from './verdict';

/** A layer that floats over the page, and shows. */
export interface Overlay {
  page: Page;
  node: number;
  box: Box;
  viewport: Size;
  /** The start of its text, in lower case. */
  text: string;
  /** The outermost ads in it, itself included. */
  ads: number[];
  /** In the whole document. */
  documentWords: number;
  mayBeApp: boolean;
}

export interface Topic {
  category: Category;
  code: ReasonCode;
}

/** What a detector makes of a page's markup and words, before anything is measured. */
export interface Nomination {
  /** In page order. */
  candidates: number[];
  /**
   * Gets those that no guard protects. It must be pure, since it is run again once the page has
   * measured whatever it asked of `layout`.
   */
  judge(context: Context, candidates: number[], weigh: Weigh): Verdict[];
}

/** One kind of noise. Each file in `detectors/` exports one as its default. */
export interface Detector {
  /** Of two verdicts on one element, that of the lower rank wins. */
  rank: number;
  policy: Policy;
  /** For noise that floats: `null` if the overlay is not of this kind. */
  judgeOverlay?: (overlay: Overlay) => Topic | null;
  /** For noise that can be anywhere. */
  nominate?: (page: Page, documentWords: number) => Nomination;
}
