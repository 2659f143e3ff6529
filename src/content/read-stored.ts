import browser from 'webextension-polyfill';
import { parseSettings, type Settings } from '../storage/settings/settings';
import { askWorker } from '../protocol/messages';
import { withRetries } from '../platform/retry';
import { storedKeys, type Prefetched } from './stored-keys';

let prefetched = (globalThis as Prefetched).winnowStored;
delete (globalThis as Prefetched).winnowStored;

export interface Stored {
  settings: Settings;
  /** The site's record, not yet checked; `undefined` if there is none. */
  record: unknown;
  mayHaveRules: boolean;
  mayHavePatterns: boolean;
}

export function isPrivate(): boolean {
  return browser.extension.inIncognitoContext ?? false;
}

/** Straight from storage, because waking the worker would take until after the first paint. */
export async function readStored(): Promise<Stored> {
  if (isPrivate()) {
    const settings = await withRetries(() => askWorker<Settings>({ type: 'private-settings' }));
    return { settings, record: undefined, mayHaveRules: true, mayHavePatterns: true };
  }
  const [settingsKey, recordKey, rulesKey, patternsKey] = storedKeys();
  const reading = prefetched ?? browser.storage.local.get(storedKeys());
  prefetched = undefined;
  const stored = await reading;
  return {
    settings: parseSettings(stored[settingsKey]),
    record: stored[recordKey],
    mayHaveRules: rulesKey in stored,
    mayHavePatterns: patternsKey in stored,
  };
}
