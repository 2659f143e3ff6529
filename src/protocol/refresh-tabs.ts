import browser from 'webextension-polyfill';
import { siteOf } from '../common/site';
import { askTab } from './transport';

/**
 * Has the tabs of a site, or of all sites, read their settings and record again. They do not listen
 * to storage themselves, because each would then be woken for, and handed, every site's records.
 */
export async function refreshTabs(site: string | null): Promise<void> {
  for (const { id, url } of await browser.tabs.query({ discarded: false })) {
    if (id === undefined || (site !== null && siteOf(url ?? '') !== site)) continue;
    // Not awaited: a frozen tab answers late, and a tab without the content script never.
    askTab({ tabId: id }, { type: 'refresh' }).catch(() => undefined);
  }
}
