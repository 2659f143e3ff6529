import browser from 'webextension-polyfill';
import { RECORD_PREFIX } from '../core/cache/empty-record';
import { parseSettings, type Settings } from '../core/settings';
import { askWorker } from '../platform/messages';
import { withRetries } from './retry';

export interface Stored {
  settings: Settings;
  /** The site's record, not yet checked; `undefined` if there is none. */
  record: unknown;
}

export function isPrivate(): boolean {
  return browser.extension.inIncognitoContext ?? false;
}

/** Straight from storage, because waking the worker would take until after the first paint. */
export async function readStored(site: string | null): Promise<Stored> {
  if (isPrivate()) {
    const settings = await withRetries(() => askWorker<Settings>({ type: 'private-settings' }));
    return { settings, record: undefined };
  }
  const key = RECORD_PREFIX + (site ?? '');
  const stored = await browser.storage.local.get(['settings', key]);
  return { settings: parseSettings(stored.settings), record: stored[key] };
}
