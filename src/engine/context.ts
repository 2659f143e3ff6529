import type { Page } from './signals/page';
import type { Layout } from './snapshot/layout';

/** What the models look at: a whole page, or one changed part of it. */
export interface Context {
  page: Page;
  layout: Layout;
  /** Words in the whole document, also when `page` is only a part. */
  documentWords: number;
  /** Of the whole document too. */
  mayBeApp: boolean;
  /** The part changed soon after the user pressed a control. */
  followsClick?: boolean;
  /** The part is a hidden block, which the page has changed. */
  wasHidden?: boolean;
}
