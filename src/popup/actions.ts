import browser from 'webextension-polyfill';
import type { SettingsChange } from '../storage/settings/schema';
import { dashboardUrl } from '../platform/dashboard-url';
import { askTab, askWorker, type TabRequest } from '../protocol/messages';
import type { Attempt } from '../ui/use-failure';
import type { Connection } from './tab/connect';
import type { FoundTab } from './tab/find-tab';

/** What the popup's controls can do. A failure is shown at its top, so none of these rejects. */
export interface Actions {
  change: (change: SettingsChange) => void;
  ask: (request: TabRequest) => void;
  /** Starts a tool on the page, and gets out of its way. */
  handOver: (request: TabRequest) => void;
  removeRule: (site: string, id: string) => void;
  forgetPattern: (id: string) => void;
  forget: (site: string | null) => Promise<boolean>;
  markdown: (use: (text: string) => unknown) => Promise<boolean>;
  save: (onSaved: (id: string) => void) => Promise<boolean>;
  /** Opens a view of the dashboard. */
  open: (view: string, parameters: Record<string, string>) => void;
}

export function actionsFor(
  { tabId, isPrivate }: FoundTab,
  attempt: Attempt,
  show: (connection: Connection) => void,
): Actions {
  const ask = async (request: TabRequest): Promise<void> =>
    show({ kind: 'connected', report: await askTab(tabId, request) });
  async function readMarkdown(): Promise<string> {
    const { toMarkdown } = await import('../features/reports/markdown');
    return toMarkdown(await askTab<string>(tabId, { type: 'extract' }));
  }
  return {
    change: (change) => void attempt(askWorker({ type: 'change-settings', change, isPrivate })),
    ask: (request) => void attempt(ask(request)),
    handOver: (request) => void attempt(ask(request).then(() => close())),
    removeRule: (site, id) => void attempt(askWorker({ type: 'remove-rule', site, id, isPrivate })),
    forgetPattern: (id) => void attempt(askWorker({ type: 'forget-pattern', id, isPrivate })),
    forget: (site) => attempt(askWorker({ type: 'forget', site })),
    markdown: (use) => attempt(readMarkdown().then(use)),
    save: (onSaved) => attempt(askWorker<string>({ type: 'save-page', tabId }).then(onSaved)),
    open: (view, parameters) =>
      void attempt(
        browser.tabs.create({ url: dashboardUrl(view, parameters) }).then(() => close()),
      ),
  };
}
