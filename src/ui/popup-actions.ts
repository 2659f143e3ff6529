import type { RequestOf } from '../protocol/message';
import type { popupMessages } from '../protocol/tab-messages';
import type { Scope } from '../storage/rules/rule';
import type { SettingsChange } from '../storage/settings/schema';

/** Those that are answered with the page's report. */
export type ReportingRequest = Exclude<
  RequestOf<ReturnType<typeof popupMessages>>,
  { type: 'extract' }
>;

/** What the popup's controls can do. A failure is shown at its top, so none of these rejects. */
export interface Actions {
  change: (change: SettingsChange) => void;
  /** For what takes effect only as a page loads. */
  changeAndReload: (change: SettingsChange | null) => void;
  ask: (request: ReportingRequest) => void;
  /** Shows a block on the page for a moment. */
  reveal: (id: number) => void;
  /** Shows on the page what keeping a block would keep. */
  preview: (id: number, scope: Scope) => void;
  /** Starts a tool on the page, and gets out of its way. */
  handOver: (request: ReportingRequest) => void;
  removeRule: (site: string, id: string) => void;
  forgetPattern: (id: string) => void;
  forget: (site: string | null) => Promise<boolean>;
  markdown: (use: (text: string) => unknown) => Promise<boolean>;
  save: (onSaved: (id: string) => void) => Promise<boolean>;
  /** Opens a view of the dashboard. */
  open: (view: string, parameters: Record<string, string>) => void;
}
