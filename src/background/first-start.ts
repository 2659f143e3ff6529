import browser from 'webextension-polyfill';
import { syncRules } from '../features/blocking/worker/sync-rules';
import { stopWatchingRedirects } from '../features/library/crawl/permission';
import { injectContentScript } from '../protocol/inject';
import { askTab } from '../protocol/transport';
import { showDefaultLevel } from './toolbar';

/** In `storage.session`, which the browser empties when it installs, updates or disables Winnow. */
const STARTED_KEY = 'started';

/** Browsers run content scripts only in pages that load while the extension is on. */
export async function startInOpenTabs(): Promise<void> {
  const tabs = await browser.tabs.query({ url: '<all_urls>', discarded: false });
  const start = (tabId: number): Promise<void> =>
    askTab({ tabId }, { type: 'ping' }).catch(() => injectContentScript(tabId));
  // Some tabs cannot be touched. The popup tries again there, and says why.
  await Promise.allSettled(tabs.flatMap(({ id }) => (id === undefined ? [] : start(id))));
}

/** No event says that Winnow has been switched on again, so each start of the worker checks if it is the first. */
export async function setUpOnFirstStart(): Promise<void> {
  if (STARTED_KEY in (await browser.storage.session.get(STARTED_KEY))) return;
  await Promise.all([
    browser.storage.session.set({ [STARTED_KEY]: true }),
    browser.action.setBadgeBackgroundColor({ color: '#3d5a45' }),
    showDefaultLevel(),
    // An update may ship other patterns, and the rules in memory have gone.
    syncRules(),
    // A run's tab may have been closed before it could.
    stopWatchingRedirects(),
    startInOpenTabs(),
  ]);
}
