import browser from 'webextension-polyfill';
import { PATTERNS_KEY } from '../pictures/key';
import { RULES_PREFIX } from '../rules/key';
import { parseSettings, SETTINGS_KEY, type Settings } from './settings';

/** In `storage.session`, which is kept in memory and which content scripts cannot read. */
export const PRIVATE_SITES_KEY = 'privateSites';

export async function loadPrivateSites(): Promise<Settings['sites']> {
  const stored = await browser.storage.session.get(PRIVATE_SITES_KEY);
  return parseSettings({ sites: stored[PRIVATE_SITES_KEY] }).sites;
}

/** In a private window, what was set there lies over the stored settings. */
export async function loadSettings(isPrivate: boolean): Promise<Settings> {
  const settings = parseSettings((await browser.storage.local.get(SETTINGS_KEY))[SETTINGS_KEY]);
  if (!isPrivate) return settings;
  return { ...settings, sites: { ...settings.sites, ...(await loadPrivateSites()) } };
}

/** Rules and hidden pictures count as settings. */
export function onSettingsChanged(listener: () => void): void {
  browser.storage.onChanged.addListener((changes) => {
    if (
      Object.keys(changes).some(
        (key) =>
          [SETTINGS_KEY, PRIVATE_SITES_KEY, PATTERNS_KEY].includes(key) ||
          key.startsWith(RULES_PREFIX),
      )
    )
      listener();
  });
}
