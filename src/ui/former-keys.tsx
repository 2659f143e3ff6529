import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../platform/i18n';
import { askWorker } from '../protocol/transport';
import {
  FORMER_KEYS,
  FORMER_KEYS_KEY,
  parseFormerKeys,
  type SiteCommand,
} from '../storage/former-keys';

/** Tells a user of version 0.1.0 that its keys still work, and lets them go. */
export function FormerKeys({ fail }: { fail: (error: unknown) => void }): JSX.Element | null {
  const [commands, setCommands] = useState<SiteCommand[]>([]);
  useEffect(() => {
    browser.storage.local
      .get(FORMER_KEYS_KEY)
      .then((stored) => setCommands(parseFormerKeys(stored[FORMER_KEYS_KEY])), fail);
  }, []);
  if (commands.length === 0) return null;
  const drop = (): void =>
    void askWorker({ type: 'drop-former-keys' }).then(() => setCommands([]), fail);
  return (
    <p class="row muted">
      {t('formerKeys', commands.map((name) => `Alt+Shift+${FORMER_KEYS[name]}`).join(', '))}
      <button class="button" onClick={drop}>
        {t('dropFormerKeys')}
      </button>
    </p>
  );
}
