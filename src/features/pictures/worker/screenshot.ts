import browser from 'webextension-polyfill';
import { pause } from '../../../platform/pause';
import type { Address } from '../../../protocol/address';
import { askTab } from '../../../protocol/transport';

/** Chromium allows two a second. */
const INTERVAL = 550;

let lastTurn = 0;

/** What a document shows. The browser gives only a window's front tab, so that must hold this one, before and after. */
export async function takeScreenshot(address: Address): Promise<ImageBitmap> {
  lastTurn = Math.max(Date.now(), lastTurn + INTERVAL);
  await pause(lastTurn - Date.now());
  async function windowInFront(): Promise<number | undefined> {
    const { active, windowId } = await browser.tabs.get(address.tabId);
    if (!active) throw new Error('The tab is not in front.');
    await askTab(address, { type: 'ping' });
    return windowId;
  }
  const picture = await browser.tabs.captureVisibleTab(await windowInFront(), { format: 'png' });
  await windowInFront();
  // A `data:` address: nothing is requested.
  return createImageBitmap(await (await fetch(picture)).blob());
}
