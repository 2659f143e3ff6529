import browser from 'webextension-polyfill';
import { browserName } from '../../platform/browser-name';
import {
  FORMER_KEYS,
  FORMER_KEYS_KEY,
  FORMER_KEYS_VERSION,
  SITE_COMMANDS,
} from '../../storage/former-keys';

const VERSION_WITH_FORMER_KEYS = '0.1.0';

/**
 * At an update, browsers move a shortcut that the user never changed to its new default. Firefox lets
 * it be set back. Chromium does not, so there the pages listen for the former key.
 */
export async function keepFormerKeys(previousVersion: string | undefined): Promise<void> {
  if (previousVersion !== VERSION_WITH_FORMER_KEYS) return;
  const declared = browser.runtime.getManifest().commands ?? {};
  const bound = await browser.commands.getAll();
  const commands = SITE_COMMANDS.filter((command) => {
    const key = declared[command].suggested_key?.default?.at(-1);
    // A Mac spells the modifiers as signs.
    const isDefault = new RegExp(`^(?:Alt\\+Shift\\+|⌥⇧)${key}$`);
    return isDefault.test(bound.find(({ name }) => name === command)?.shortcut ?? '');
  });
  if (browserName() === 'firefox')
    for (const name of commands)
      await browser.commands.update({ name, shortcut: `Alt+Shift+${FORMER_KEYS[name]}` });
  else if (commands.length > 0)
    await browser.storage.local.set({
      [FORMER_KEYS_KEY]: { version: FORMER_KEYS_VERSION, commands },
    });
}
