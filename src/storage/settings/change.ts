import type { Level } from '../../common/level';
import type { SettingsChange } from './schema';
import {
  levelFor,
  SETTINGS,
  SITE_SETTINGS,
  siteSettings,
  type Settings,
  type SiteSettings,
} from './settings';

function withSite(settings: Settings, site: string, next: SiteSettings): Settings {
  const sites = { ...settings.sites, [site]: { ...siteSettings(settings, site), ...next } };
  if (Object.values(sites[site]).every((value) => value === undefined)) delete sites[site];
  return { ...settings, sites };
}

export function changeSettings(settings: Settings, change: SettingsChange): Settings {
  if (change.kind === 'set') return { ...settings, ...change.values };
  if (change.kind === 'category') {
    const categories = { ...settings.categories, [change.category]: change.hides && undefined };
    return { ...settings, categories: SETTINGS.categories.read(categories) };
  }
  const { site } = change;
  const own = siteSettings(settings, site);
  if (change.kind === 'reset-site')
    return withSite(
      settings,
      site,
      Object.fromEntries(Object.keys(own).map((key) => [key, undefined])),
    );
  if (change.kind === 'site-category')
    return withSite(settings, site, {
      categories: SITE_SETTINGS.categories.read({
        ...own.categories,
        [change.category]: change.hides,
      }),
    });
  if (change.kind === 'allowance')
    return withSite(settings, site, { allowance: change.allowance || undefined });
  if (change.kind === 'site-blocking')
    return withSite(settings, site, { blocking: SITE_SETTINGS.blocking.read(change.blocks) });
  if (change.kind === 'site-host') {
    const others = own.allowedHosts?.filter((host) => host !== change.host) ?? [];
    const hosts = change.allows ? [...others, change.host] : others;
    return withSite(settings, site, { allowedHosts: SITE_SETTINGS.allowedHosts.read(hosts) });
  }
  if (change.kind === 'site-level')
    return withSite(settings, site, { level: change.level ?? undefined, resume: undefined });

  const current = levelFor(settings, site);
  const unlessDefault = (level: Level): Level | undefined =>
    level === settings.level ? undefined : level;
  if (change.kind === 'toggle-focus') {
    return withSite(settings, site, {
      level: unlessDefault(current === 'focus' ? 'calm' : 'focus'),
      resume: undefined,
    });
  }
  if (current !== 'off') {
    const resume = own.level === undefined ? undefined : current;
    return withSite(settings, site, { level: 'off', resume });
  }
  return withSite(settings, site, {
    level: own.resume ?? (settings.level === 'off' ? 'calm' : undefined),
    resume: undefined,
  });
}
