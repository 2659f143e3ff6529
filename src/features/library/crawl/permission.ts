import browser, { type Permissions } from 'webextension-polyfill';

/** While an extension holds this, Chromium passes every page's requests by it. So it is held only for a run. */
const WEB_REQUEST: Permissions.Permissions = { permissions: ['webRequest'] };

/** Must be called in the user's gesture. */
export function askToWatchRedirects(): Promise<boolean> {
  return browser.permissions.request(WEB_REQUEST);
}

export function stopWatchingRedirects(): Promise<boolean> {
  return browser.permissions.remove(WEB_REQUEST);
}
