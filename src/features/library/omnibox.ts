import browser, { type Omnibox } from 'webextension-polyfill';
import { dashboardUrl } from '../../platform/dashboard-url';

export async function openSearch(
  q: string,
  disposition: Omnibox.OnInputEnteredDisposition,
): Promise<void> {
  const url = dashboardUrl('library', { q });
  const [tab] = await browser.tabs.query({ active: true, lastFocusedWindow: true });
  // A private tab cannot show the dashboard.
  if (disposition === 'currentTab' && tab && !tab.incognito)
    await browser.tabs.update(tab.id, { url });
  else await browser.tabs.create({ url, active: disposition !== 'newBackgroundTab' });
}
