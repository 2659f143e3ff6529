import browser from 'webextension-polyfill';
import type { UncheckedSite } from '../page/session/site-link';
import { withRetries } from '../platform/retry';
import { askWorker } from '../protocol/transport';
import { parseSettings, type Settings } from '../storage/settings/settings';
import { storedKeys, type Prefetched } from './stored-keys';

let prefetched = (globalThis as Prefetched).winnowStored;
delete (globalThis as Prefetched).winnowStored;

export interface Stored {
  settings: Settings;
  isPrivate: boolean;
  /** `null` in a private window, whose choices only the worker can read. */
  site: UncheckedSite | null;
}

/** Straight from storage, because waking the worker would take until after the first paint. */
export async function readStored(): Promise<Stored> {
  if (!prefetched && browser.extension.inIncognitoContext) {
    const settings = await withRetries(() => askWorker({ type: 'private-settings' }));
    return { settings, isPrivate: true, site: null };
  }
  const keys = storedKeys();
  const reading = prefetched ?? browser.storage.local.get(keys);
  prefetched = undefined;
  const stored = await reading;
  const [settings, record, rules, patterns] = keys.map((key) => stored[key]);
  return { settings: parseSettings(settings), isPrivate: false, site: { record, rules, patterns } };
}
