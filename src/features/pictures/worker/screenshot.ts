import browser from 'webextension-polyfill';

/** Chromium allows two a second. */
const INTERVAL = 550;

let lastTurn = 0;

/** What a tab shows. The browser gives only a window's front tab, so that must be this one, before and after. */
export async function takeScreenshot(tabId: number): Promise<ImageBitmap> {
  lastTurn = Math.max(Date.now(), lastTurn + INTERVAL);
  await new Promise((resolve) => setTimeout(resolve, lastTurn - Date.now()));
  async function windowInFront(): Promise<number | undefined> {
    const { active, windowId } = await browser.tabs.get(tabId);
    if (!active) throw new Error('The tab is not in front.');
    return windowId;
  }
  const address = await browser.tabs.captureVisibleTab(await windowInFront(), { format: 'png' });
  await windowInFront();
  // A `data:` address: nothing is requested.
  return createImageBitmap(await (await fetch(address)).blob());
}
