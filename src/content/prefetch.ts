import type { Browser } from 'webextension-polyfill';
import { storedKeys, type Prefetched } from './stored-keys';

declare const chrome: Browser;

// A script of its own, without the polyfill: storage then answers while the main script is still
// being compiled, which is what lets the veil beat the first paint of a fast page.
if (!chrome.extension.inIncognitoContext)
  (globalThis as Prefetched).winnowStored = chrome.storage.local.get(storedKeys());
