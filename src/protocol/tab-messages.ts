import * as v from 'valibot';
import { SCOPES } from '../storage/rules/key';
import type { FRAME_REQUESTS } from './frame-messages';
import { message, type Message } from './message';
import type { PageReport } from './report';

type Signal = Message<v.GenericSchema<object>, void>;

/** From the worker to a page. */
export type WorkerSignals = {
  /** Fails if its document has gone. */
  ping: Signal;
  /** The settings or the site's record changed. */
  refresh: Signal;
  /** One of its content frames has a new report, or is leaving. */
  'poll-frames': Signal;
};

/** Where the popup hangs over the page. It keeps its size when the page is zoomed. */
export interface PopupCorner {
  isLeft: boolean;
  zoom: number;
}

/**
 * To a page, from the popup, the context menu or a command. Most are answered with the page's report as it
 * then stands. A function, so that a page that is never asked builds no schema.
 */
// oxlint-disable-next-line typescript/explicit-function-return-type -- the type is the declaration's own
export function popupMessages() {
  const id = v.number();
  const scope = v.optional(v.picklist(SCOPES));
  const corner = v.object({ isLeft: v.boolean(), zoom: v.pipe(v.number(), v.gtValue(0)) });
  return {
    /** What the page shows, as HTML. */
    extract: message({}).replying<string>(),
    report: message({}).replying<PageReport>(),
    compare: message({}).replying<PageReport>(),
    xray: message({ on: v.boolean() }).replying<PageReport>(),
    pick: message({ fromMenu: v.boolean() }).replying<PageReport>(),
    /** `inPage` is false if the menu was opened in a frame. */
    'hide-alike': message({ inPage: v.boolean() }).replying<PageReport>(),
    /** With a scope, it previews keeping the block. */
    reveal: message({ id, scope, corner }).replying<PageReport>(),
    keep: message({ id, scope }).replying<PageReport>(),
    'show-original': message({ original: v.boolean() }).replying<PageReport>(),
    /** Focus for this tab only. `null` switches it over. */
    'focus-tab': message({ on: v.nullable(v.boolean()) }).replying<PageReport>(),
    'set-restored': message({ id, restored: v.boolean() }).replying<PageReport>(),
  };
}

export type TabMessages = WorkerSignals & typeof FRAME_REQUESTS & ReturnType<typeof popupMessages>;
