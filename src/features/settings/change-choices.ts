import browser from 'webextension-polyfill';
import { parseStoredSite } from '../../common/typed-site';
import { restore, type Backup } from '../../storage/backup/backup';
import { writeChoices } from '../../storage/choice-store';
import { PATTERNS_KEY } from '../../storage/pictures/key';
import { parsePatterns } from '../../storage/pictures/pattern';
import { storedPatterns } from '../../storage/pictures/store';
import { RULES_PREFIX } from '../../storage/rules/key';
import { changeRules, parseRules, type RuleChange } from '../../storage/rules/rule';
import { loadRules, storedRules } from '../../storage/rules/store';
import { serially } from '../../storage/serial';
import { changeSettings } from '../../storage/settings/change';
import type { SettingsChange } from '../../storage/settings/schema';
import { parseSettings, siteSettings } from '../../storage/settings/settings';
import { loadPrivateSites, loadSettings, PRIVATE_SITES_KEY } from '../../storage/settings/store';
import { TAB_FOCUS_PREFIX } from './tab-focus';

/** Browsers differ on how they store `undefined`; JSON drops it. */
function storable(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}

/** A site's name is never written to disk from a private window. */
export function applyChange(change: SettingsChange, isPrivate: boolean): Promise<void> {
  return serially(async () => {
    if (!isPrivate || !('site' in change)) {
      const settings = changeSettings(await loadSettings(false), change);
      await browser.storage.local.set({ settings: storable(settings) });
      if (change.kind === 'reset-site')
        await browser.storage.local.remove(RULES_PREFIX + change.site);
      return;
    }
    const own = siteSettings(changeSettings(await loadSettings(true), change), change.site);
    const sites = { ...(await loadPrivateSites()), [change.site]: own };
    await browser.storage.session.set({ [PRIVATE_SITES_KEY]: storable(sites) });
  });
}

export function applyRuleChange(
  site: string,
  change: RuleChange,
  isPrivate: boolean,
): Promise<void> {
  return serially(async () => {
    const { rules: earlier, damaged } = await loadRules(site, isPrivate);
    const rules = changeRules(earlier, change);
    const isEmpty = rules.length + damaged.length === 0;
    await writeChoices(storedRules(site, { rules, damaged }), isEmpty, isPrivate);
  });
}

/** In one write, so that a failure changes nothing. */
export function restoreBackup(backup: Backup): Promise<void> {
  return serially(async () => {
    const stored = await browser.storage.local.get(null);
    // What cannot be read is never overwritten: these throw its cause.
    const earlier = new Map(
      Object.keys(backup.rules)
        .map(parseStoredSite)
        .map((site) => [site, parseRules(site, stored[RULES_PREFIX + site])]),
    );
    const present = {
      settings: parseSettings(stored.settings),
      rules: Object.fromEntries([...earlier].map(([site, { rules }]) => [site, rules])),
      pictures: backup.pictures.length > 0 ? parsePatterns(stored[PATTERNS_KEY]) : [],
    };
    const { settings, rules, pictures } = restore(present, backup);
    const lists = [...earlier].flatMap(([site, { damaged }]) =>
      Object.entries(storedRules(site, { rules: rules[site], damaged })),
    );
    await browser.storage.local.set({
      settings: storable(settings),
      ...Object.fromEntries(lists),
      ...(pictures.length > 0 && storedPatterns(pictures)),
    });
  });
}

export async function endPrivateSession(): Promise<void> {
  const windows = await browser.windows.getAll();
  if (windows.some(({ incognito }) => incognito)) return;
  const keys = Object.keys(await browser.storage.session.get(null));
  await browser.storage.session.remove(keys.filter((key) => !key.startsWith(TAB_FOCUS_PREFIX)));
}
