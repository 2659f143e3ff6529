import type { Browser } from 'webextension-polyfill';

declare const chrome: Browser;

/**
 * For code that runs in pages. Both browsers give promises here, so the polyfill would only add its
 * start-up to every tab.
 */
export const api = chrome;
