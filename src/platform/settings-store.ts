import browser from 'webextension-polyfill';
import { parseSettings, type Settings } from '../core/settings';

export async function loadSettings(): Promise<Settings> {
  const { settings } = await browser.storage.local.get('settings');
  return parseSettings(settings);
}

/** Only the worker calls this, one write at a time. */
export function saveSettings(settings: Settings): Promise<void> {
  // Browsers differ on how they store `undefined`; JSON drops it.
  return browser.storage.local.set({ settings: JSON.parse(JSON.stringify(settings)) });
}

export function onSettingsChanged(listener: (settings: Settings) => void): void {
  browser.storage.local.onChanged.addListener((changes) => {
    if ('settings' in changes) listener(parseSettings(changes.settings.newValue));
  });
}
