import type { Allowance } from '../../features/slots/allowance';
import { MAX_ALLOWANCE } from '../site-record/limits';
import { POLICIES, type PolicyName } from '../../features/slots/policies/policy';
import { LEVELS, type ActiveLevel, type Level } from '../../common/level';
import { SWITCHABLE_CATEGORIES, type SwitchableCategory } from '../../engine/verdict';

export const SETTINGS_VERSION = 1;
const UNUSED_DAYS = 30;
export const MAX_UNUSED_DAYS = 365;

/** Whether a category is hidden. Absent: as for all sites, or else it is. */
export type CategorySwitches = Partial<Record<SwitchableCategory, boolean>>;

export interface SiteSettings {
  /** Absent: the site follows the default level. */
  level?: Level;
  /** The level that the switch turns back on. */
  resume?: ActiveLevel;
  /** How many ad slots stay visible. Absent: none. */
  allowance?: number;
  categories?: CategorySwitches;
}

export interface Settings {
  version: number;
  level: Level;
  policy: PolicyName;
  /** An ad slot unused for this long is noise again. */
  unusedDays: number;
  /** Whether per-page statistics are kept. */
  history: boolean;
  categories: CategorySwitches;
  sites: Record<string, SiteSettings>;
}

export type SettingsChange =
  | { kind: 'default-level'; level: Level }
  /** A `null` level makes the site follow the default again. */
  | { kind: 'site-level'; site: string; level: Level | null }
  | { kind: 'toggle-cleaning'; site: string }
  | { kind: 'toggle-focus'; site: string }
  | { kind: 'allowance'; site: string; allowance: number }
  | { kind: 'reset-site'; site: string }
  | { kind: 'history'; history: boolean }
  | { kind: 'category'; category: SwitchableCategory; hides: boolean }
  | { kind: 'site-category'; site: string; category: SwitchableCategory; hides: boolean | null }
  | { kind: 'policy'; policy: PolicyName }
  | { kind: 'unused-days'; days: number };

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : {};
}

function asLevel(value: unknown): Level | undefined {
  return LEVELS.find((level) => level === value);
}

function asCount(value: unknown, max: number): number | undefined {
  return typeof value === 'number' && value >= 1 ? Math.min(max, Math.floor(value)) : undefined;
}

function asSwitches(value: unknown): CategorySwitches | undefined {
  const switches = Object.entries(fieldsOf(value)).filter(
    ([, hides]) => typeof hides === 'boolean',
  );
  return switches.length > 0 ? Object.fromEntries(switches) : undefined;
}

function parseSite(stored: unknown): SiteSettings {
  const fields = fieldsOf(stored);
  const resume = asLevel(fields.resume);
  return {
    ...fields,
    level: asLevel(fields.level),
    resume: resume === 'off' ? undefined : resume,
    allowance: asCount(fields.allowance, MAX_ALLOWANCE),
    categories: asSwitches(fields.categories),
  };
}

/** A missing or invalid field takes its default. Unknown fields survive, for newer releases. */
export function parseSettings(stored: unknown): Settings {
  const fields = fieldsOf(stored);
  const sites = Object.entries(fieldsOf(fields.sites));
  return {
    ...fields,
    version: typeof fields.version === 'number' ? fields.version : SETTINGS_VERSION,
    level: asLevel(fields.level) ?? 'calm',
    policy: POLICIES.find((policy) => policy === fields.policy) ?? 'lru',
    unusedDays: asCount(fields.unusedDays, MAX_UNUSED_DAYS) ?? UNUSED_DAYS,
    history: fields.history === true,
    categories: asSwitches(fields.categories) ?? {},
    sites: Object.fromEntries(sites.map(([site, value]) => [site, parseSite(value)])),
  };
}

export function siteSettings(settings: Settings, site: string): SiteSettings {
  return Object.hasOwn(settings.sites, site) ? settings.sites[site] : {};
}

export function levelFor(settings: Settings, site: string | null): Level {
  return (site === null ? undefined : siteSettings(settings, site).level) ?? settings.level;
}

export function allowanceFor(settings: Settings, site: string | null): Allowance {
  const size = (site === null ? undefined : siteSettings(settings, site).allowance) ?? 0;
  return { size, policy: settings.policy, unusedDays: settings.unusedDays };
}

/** The categories that are switched off. */
export function sparedFor(settings: Settings, site: string | null): SwitchableCategory[] {
  const switches = {
    ...settings.categories,
    ...(site === null ? {} : siteSettings(settings, site).categories),
  };
  return SWITCHABLE_CATEGORIES.filter((category) => switches[category] === false);
}

function withSite(settings: Settings, site: string, next: SiteSettings): Settings {
  const sites = { ...settings.sites, [site]: { ...siteSettings(settings, site), ...next } };
  if (Object.values(sites[site]).every((value) => value === undefined)) delete sites[site];
  return { ...settings, sites };
}

export function changeSettings(settings: Settings, change: SettingsChange): Settings {
  if (change.kind === 'default-level') return { ...settings, level: change.level };
  if (change.kind === 'policy') return { ...settings, policy: change.policy };
  if (change.kind === 'unused-days') return { ...settings, unusedDays: change.days };
  if (change.kind === 'history') return { ...settings, history: change.history };
  if (change.kind === 'category')
    return {
      ...settings,
      categories:
        asSwitches({ ...settings.categories, [change.category]: change.hides && undefined }) ?? {},
    };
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
      categories: asSwitches({ ...own.categories, [change.category]: change.hides }),
    });
  if (change.kind === 'allowance')
    return withSite(settings, site, { allowance: change.allowance || undefined });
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
