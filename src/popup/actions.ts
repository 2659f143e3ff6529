import browser from 'webextension-polyfill';
import { dashboardUrl } from '../platform/dashboard-url';
import type { PageReport } from '../protocol/report';
import { askTab, askWorker } from '../protocol/transport';
import type { Scope } from '../storage/rules/rule';
import type { SettingsChange } from '../storage/settings/schema';
import type { Actions, ReportingRequest } from '../ui/popup-actions';
import type { Attempt } from '../ui/use-failure';
import type { Connection } from './tab/connect';
import type { FoundTab } from './tab/find-tab';

/** `shown` is the document whose report the popup shows. Its controls act on no other. */
export function actionsFor(
  { tabId, isPrivate }: FoundTab,
  shown: string | undefined,
  attempt: Attempt,
  show: (connection: Connection) => void,
): Actions {
  const address = { tabId, document: shown };
  const ask = async (request: ReportingRequest): Promise<void> =>
    show({ kind: 'connected', report: await askTab(address, request) });
  async function reveal(id: number, scope?: Scope): Promise<PageReport> {
    // A browser whose language runs from right to left has its toolbar mirrored.
    const isLeft = browser.i18n.getMessage('@@bidi_dir') === 'rtl';
    const corner = { isLeft, zoom: await browser.tabs.getZoom(tabId) };
    return askTab(address, { type: 'reveal', id, scope, corner });
  }
  async function readMarkdown(): Promise<string> {
    const { toMarkdown } = await import('../features/reports/markdown');
    return toMarkdown(await askTab(address, { type: 'extract' }));
  }
  async function changeAndReload(change: SettingsChange | null): Promise<void> {
    if (change) await askWorker({ type: 'change-settings', change, isPrivate });
    await askWorker({ type: 'sync-rules' });
    await browser.tabs.reload(tabId);
  }
  return {
    changeAndReload: (change) => void attempt(changeAndReload(change)),
    change: (change) => void attempt(askWorker({ type: 'change-settings', change, isPrivate })),
    ask: (request) => void attempt(ask(request)),
    reveal: (id) => void attempt(reveal(id).then((report) => show({ kind: 'connected', report }))),
    // Its report is not shown: the click that may follow gives a later one.
    preview: (id, scope) => void attempt(reveal(id, scope)),
    handOver: (request) => void attempt(ask(request).then(() => close())),
    removeRule: (site, id) => void attempt(askWorker({ type: 'remove-rule', site, id, isPrivate })),
    forgetPattern: (id) => void attempt(askWorker({ type: 'forget-pattern', id, isPrivate })),
    forget: (site) => attempt(askWorker({ type: 'forget', site })),
    markdown: (use) => attempt(readMarkdown().then(use)),
    save: (onSaved) => attempt(askWorker({ type: 'save-page', tabId, shown }).then(onSaved)),
    open: (view, parameters) =>
      void attempt(
        browser.tabs.create({ url: dashboardUrl(view, parameters) }).then(() => close()),
      ),
  };
}
