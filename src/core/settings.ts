import { LEVELS, type ActiveLevel, type Level } from './level';

export const SETTINGS_VERSION = 1;

export interface SiteSettings {
  /** Absent: the site follows the default level. */
  level?: Level;
  /** The level that the switch turns back on. */
  resume?: ActiveLevel;
}

export interface Settings {
  version: number;
  level: Level;
  sites: Record<string, SiteSettings>;
}

export type SettingsChange =
  | { kind: 'default-level'; level: Level }
  /** A `null` level makes the site follow the default again. */
  | { kind: 'site-level'; site: string; level: Level | null }
  | { kind: 'toggle-cleaning'; site: string }
  | { kind: 'toggle-focus'; site: string };

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : {};
}

function asLevel(value: unknown): Level | undefined {
  return LEVELS.find((level) => level === value);
}

function parseSite(stored: unknown): SiteSettings {
  const fields = fieldsOf(stored);
  const resume = asLevel(fields.resume);
  return { ...fields, level: asLevel(fields.level), resume: resume === 'off' ? undefined : resume };
}

/** A missing or invalid field takes its default. Unknown fields survive, for newer releases. */
export function parseSettings(stored: unknown): Settings {
  const fields = fieldsOf(stored);
  const sites = Object.entries(fieldsOf(fields.sites));
  return {
    ...fields,
    version: typeof fields.version === 'number' ? fields.version : SETTINGS_VERSION,
    level: asLevel(fields.level) ?? 'calm',
    sites: Object.fromEntries(sites.map(([site, value]) => [site, parseSite(value)])),
  };
}

export function siteSettings(settings: Settings, site: string): SiteSettings {
  return Object.hasOwn(settings.sites, site) ? settings.sites[site] : {};
}

export function levelFor(settings: Settings, site: string | null): Level {
  return (site === null ? undefined : siteSettings(settings, site).level) ?? settings.level;
}

function withSite(settings: Settings, site: string, next: SiteSettings): Settings {
  const sites = {
    ...settings.sites,
    [site]: { ...siteSettings(settings, site), level: next.level, resume: next.resume },
  };
  if (Object.values(sites[site]).every((value) => value === undefined)) delete sites[site];
  return { ...settings, sites };
}

export function changeSettings(settings: Settings, change: SettingsChange): Settings {
  if (change.kind === 'default-level') return { ...settings, level: change.level };
  const { site } = change;
  if (change.kind === 'site-level')
    return withSite(settings, site, { level: change.level ?? undefined });

  const own = siteSettings(settings, site);
  const current = levelFor(settings, site);
  const unlessDefault = (level: Level): Level | undefined =>
    level === settings.level ? undefined : level;
  if (change.kind === 'toggle-focus') {
    return withSite(settings, site, {
      level: unlessDefault(current === 'focus' ? 'calm' : 'focus'),
    });
  }
  if (current !== 'off') {
    const resume = own.level === undefined ? undefined : current;
    return withSite(settings, site, { level: 'off', resume });
  }
  return withSite(settings, site, {
    level: own.resume ?? (settings.level === 'off' ? 'calm' : undefined),
  });
}
