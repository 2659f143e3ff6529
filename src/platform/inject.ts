import browser from 'webextension-polyfill';

export async function injectInspector(tabId: number): Promise<void> {
  await browser.scripting.executeScript({
    target: { tabId },
    files: ['/inspector.js'],
    injectImmediately: true,
  });
}

/** Starts the content script in a tab that was open before Winnow was installed or updated. */
export async function injectContentScript(tabId: number): Promise<void> {
  const files = browser.runtime.getManifest().content_scripts?.[0].js ?? [];
  await browser.scripting.executeScript({ target: { tabId }, files });
}
