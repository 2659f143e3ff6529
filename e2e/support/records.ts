import type { Page } from 'playwright/test';
import type { SiteRecord } from '../../src/storage/site-record/record';
import type { Winnow } from './fixtures';

export async function recordOf(winnow: Winnow, site = 'news.example') {
  return (await winnow.storage())[`site:${site}`] as SiteRecord | undefined;
}

export async function store(winnow: Winnow, items: Record<string, unknown>) {
  const control = await winnow.session.controlPage();
  await control.evaluate(`chrome.storage.local.set(${JSON.stringify(items)})`);
}

export async function stopWorker(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await devtools.detach();
}

export async function openSlotsTab(winnow: Winnow, page: Page) {
  const popup = await winnow.popup(page);
  await popup.getByRole('tab', { name: 'Ad slots' }).click();
  return popup;
}
