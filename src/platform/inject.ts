import browser from 'webextension-polyfill';

/** Those that a page may ask for. */
export const ON_DEMAND_SCRIPTS = ['inspector', 'picture-reader'] as const;
export type OnDemandScript = (typeof ON_DEMAND_SCRIPTS)[number];

export async function injectOnDemand(tabId: number, name: OnDemandScript | 'saver'): Promise<void> {
  await browser.scripting.executeScript({
    target: { tabId },
    files: [`/${name}.js`],
    injectImmediately: true,
  });
}

/** Starts the content script in a tab that was open before Winnow was installed or updated. */
export async function injectContentScript(tabId: number): Promise<void> {
  const files = browser.runtime.getManifest().content_scripts?.[0].js ?? [];
  await browser.scripting.executeScript({ target: { tabId }, files });
}
