import { LEVELS, type Level } from '../../common/level';
import { isAdCategory, SWITCHABLE_CATEGORIES, type SwitchableCategory } from '../../engine/verdict';
import { MAX_ALLOWANCE, POLICIES, type PolicyName } from '../site-record/limits';
import {
  count,
  entriesOf,
  exception,
  flag,
  hosts,
  oneOf,
  readFields,
  switches,
  type Switches,
  type ValuesOf,
} from './fields';

export const SETTINGS_KEY = 'settings';
export const SETTINGS_VERSION = 1;
export const MAX_UNUSED_DAYS = 365;

/** Each setting's one declaration: its type, default, validation, message and backup follow from it. */
export const SETTINGS = {
  level: oneOf(LEVELS, 'calm'),
  policy: oneOf(POLICIES, 'lru'),
  /** An ad slot unused for this long is noise again. */
  unusedDays: count(1, MAX_UNUSED_DAYS, 30),
  /** Whether per-page statistics are kept. */
  history: flag(),
  /** Whether consent is refused, and nags are closed, through the site's own controls. */
  answerPrompts: flag(),
  /** Whether ads are kept from downloading. */
  blocking: flag(),
  /** Whether the page says for a moment that a modal has been hidden. */
  modalNotice: flag(true),
  /** Whether each category is hidden. Absent: it is. */
  categories: switches(SWITCHABLE_CATEGORIES, {} as Switches<SwitchableCategory>),
};

/** The same for one site. What is absent follows the settings for all sites. */
export const SITE_SETTINGS = {
  level: oneOf(LEVELS, undefined),
  /** The level that the switch turns back on. */
  resume: oneOf(['calm', 'focus'], undefined),
  /** How many ad slots stay visible. */
  allowance: count(0, MAX_ALLOWANCE, undefined),
  categories: switches(SWITCHABLE_CATEGORIES, undefined),
  blocking: exception(),
  /** These are not blocked here. */
  allowedHosts: hosts(),
};

export type SiteSettings = Partial<ValuesOf<typeof SITE_SETTINGS>>;

export interface Settings extends ValuesOf<typeof SETTINGS> {
  version: number;
  sites: Record<string, SiteSettings>;
}

/** How many of a site's ad slots stay visible, and how they are chosen. */
export interface Allowance {
  size: number;
  policy: PolicyName;
  unusedDays: number;
}

export function parseSettings(stored: unknown): Settings {
  const { version, sites } = entriesOf(stored);
  return {
    ...readFields(SETTINGS, stored),
    version: typeof version === 'number' ? version : SETTINGS_VERSION,
    sites: Object.fromEntries(
      Object.entries(entriesOf(sites)).map(([site, own]) => [site, readFields(SITE_SETTINGS, own)]),
    ),
  };
}

export function siteSettings(settings: Settings, site: string | null): SiteSettings {
  return site !== null && Object.hasOwn(settings.sites, site) ? settings.sites[site] : {};
}

export function levelFor(settings: Settings, site: string | null): Level {
  return siteSettings(settings, site).level ?? settings.level;
}

export function allowanceFor(settings: Settings, site: string | null): Allowance {
  const size = siteSettings(settings, site).allowance ?? 0;
  return { size, policy: settings.policy, unusedDays: settings.unusedDays };
}

/** The categories that are switched off. */
export function sparedFor(settings: Settings, site: string | null): SwitchableCategory[] {
  const hides = { ...settings.categories, ...siteSettings(settings, site).categories };
  return SWITCHABLE_CATEGORIES.filter((category) => hides[category] === false);
}

/** Ads must load wherever the user wants to see any. `null` stands for a site with no settings of its own. */
export function blocksOn(settings: Settings, site: string | null): boolean {
  const { blocking, allowance } = siteSettings(settings, site);
  const wantsAds = allowance !== undefined || sparedFor(settings, site).some(isAdCategory);
  return settings.blocking && blocking !== false && levelFor(settings, site) !== 'off' && !wantsAds;
}
