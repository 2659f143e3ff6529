import * as v from 'valibot';
import { message } from './message';
import type { PageReport } from './report';

const id = v.number();

/** To a page. The popup's are answered with the page's report as it then stands. */
export const TAB_MESSAGES = {
  /** Fails if the document that it is addressed to has gone. */
  ping: message({}).replying(),
  /** The settings or the site's record changed. */
  refresh: message({}).replying(),
  /** What the page shows, as HTML. */
  extract: message({}).replying<string>(),
  report: message({}).replying<PageReport>(),
  compare: message({}).replying<PageReport>(),
  xray: message({ on: v.boolean() }).replying<PageReport>(),
  pick: message({ fromMenu: v.boolean() }).replying<PageReport>(),
  /** From the context menu. `inPage` is false if that was opened in a frame. */
  'hide-alike': message({ inPage: v.boolean() }).replying<PageReport>(),
  reveal: message({ id }).replying<PageReport>(),
  keep: message({ id }).replying<PageReport>(),
  'show-original': message({ original: v.boolean() }).replying<PageReport>(),
  'set-restored': message({ id, restored: v.boolean() }).replying<PageReport>(),
};
