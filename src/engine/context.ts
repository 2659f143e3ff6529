import type { Guards } from './guards';
import type { Page } from './signals/page';
import type { Layout } from './snapshot/layout';

/** What the detectors look at: a whole page, or one changed part of it. */
export interface Scene {
  page: Page;
  layout: Layout;
  guards: Guards;
  /** Words in the whole document, also when `page` is only a part. */
  documentWords: number;
}
