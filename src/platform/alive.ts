import browser from 'webextension-polyfill';

/** Chromium leaves a content script running after its extension is disabled or updated. */
export function isAlive(): boolean {
  return browser.runtime?.id !== undefined;
}
