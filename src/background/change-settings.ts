import browser from 'webextension-polyfill';
import { changeSettings, siteSettings, type SettingsChange } from '../core/settings';
import { loadPrivateSites, loadSettings, PRIVATE_SITES_KEY } from '../platform/settings-store';
import { serially } from './serial';

/** Browsers differ on how they store `undefined`; JSON drops it. */
function storable(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}

/** A site's name is never written to disk from a private window. */
export function applyChange(change: SettingsChange, isPrivate: boolean): Promise<void> {
  return serially(async () => {
    if (!isPrivate || !('site' in change)) {
      const settings = changeSettings(await loadSettings(false), change);
      return browser.storage.local.set({ settings: storable(settings) });
    }
    const own = siteSettings(changeSettings(await loadSettings(true), change), change.site);
    const sites = { ...(await loadPrivateSites()), [change.site]: own };
    return browser.storage.session.set({ [PRIVATE_SITES_KEY]: storable(sites) });
  });
}

export async function endPrivateSession(): Promise<void> {
  const windows = await browser.windows.getAll();
  if (!windows.some(({ incognito }) => incognito))
    await browser.storage.session.remove(PRIVATE_SITES_KEY);
}
