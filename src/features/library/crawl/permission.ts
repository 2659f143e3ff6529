import browser, { type Permissions } from 'webextension-polyfill';

/**
 * It would let Winnow see every page's requests, so it is held only for a run. Granted late, it works in
 * Chromium only because the permission to block requests has been held from the start.
 */
const WEB_REQUEST: Permissions.Permissions = { permissions: ['webRequest'] };

/** Must be called in the user's gesture. */
export function askToWatchRedirects(): Promise<boolean> {
  return browser.permissions.request(WEB_REQUEST);
}

export function stopWatchingRedirects(): Promise<boolean> {
  return browser.permissions.remove(WEB_REQUEST);
}
