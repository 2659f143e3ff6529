import type { UncheckedSite } from '../page/session/site-link';
import { api } from '../platform/api';
import { withRetries } from '../platform/retry';
import { askWorker } from '../protocol/transport';
import { PATTERNS_KEY } from '../storage/pictures/key';
import { RULES_PREFIX } from '../storage/rules/key';
import { parseSettings, SETTINGS_KEY, type Settings } from '../storage/settings/settings';
import { RECORD_PREFIX } from '../storage/site-record/empty-record';

export interface Stored {
  name: string | null;
  settings: Settings;
  /** `null` in a private window, whose choices only the worker can read. */
  site: UncheckedSite | null;
}

/** Straight from storage, because waking the worker would take until after the first paint. */
export async function readStored(name: string | null): Promise<Stored> {
  if (api.extension.inIncognitoContext) {
    const settings = await withRetries(() => askWorker({ type: 'private-settings' }));
    return { name, settings, site: null };
  }
  const [recordKey, rulesKey] = [RECORD_PREFIX + name, RULES_PREFIX + name];
  const stored = await api.storage.local.get([SETTINGS_KEY, recordKey, rulesKey, PATTERNS_KEY]);
  const site = {
    record: stored[recordKey],
    rules: stored[rulesKey],
    patterns: stored[PATTERNS_KEY],
  };
  return { name, settings: parseSettings(stored[SETTINGS_KEY]), site };
}
