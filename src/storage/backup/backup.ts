import * as v from 'valibot';
import { parseStoredSite } from '../../common/typed-site';
import { addPattern, PatternListSchema, type Pattern } from '../pictures/pattern';
import { changeRules, RuleListSchema, type Rule } from '../rules/rule';
import { StoredSettingsSchema } from '../settings/schema';
import {
  parseSettings,
  SETTINGS_VERSION,
  type Settings,
  type SiteSettings,
} from '../settings/settings';
import { parseVersioned } from '../versioned';

const FORMAT = 'winnow-backup';
const VERSION = 1;
export const MAX_BACKUP_BYTES = 10_000_000;

export const BackupSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  settings: StoredSettingsSchema,
  rules: v.optional(v.record(v.string(), RuleListSchema), {}),
  pictures: v.optional(PatternListSchema, []),
});

export type Backup = v.InferOutput<typeof BackupSchema>;

export interface Choices {
  settings: Settings;
  rules: Record<string, Rule[]>;
  pictures: Pattern[];
}

export function backUp({ settings, rules, pictures }: Choices): Backup {
  return {
    format: FORMAT,
    version: VERSION,
    settings: { ...settings, version: SETTINGS_VERSION },
    rules,
    pictures,
  };
}

export function parseBackup(file: unknown): Backup {
  if ((Object(file) as { format?: unknown }).format !== FORMAT)
    throw new Error('The file is not a Winnow backup.');
  return parseVersioned('The backup', BackupSchema, VERSION, file);
}

function layOver(present: SiteSettings = {}, own: SiteSettings): SiteSettings {
  const categories = { ...present.categories, ...own.categories };
  const allowedHosts = [...new Set([present, own].flatMap((site) => site.allowedHosts ?? []))];
  // The level to resume belongs to the level that it was saved with.
  return { ...present, ...(own.level && { resume: undefined }), ...own, categories, allowedHosts };
}

/** Lays a backup over what is there. Whatever it does not name stays. */
export function restore(present: Choices, backup: Backup): Choices {
  const sites = new Map(Object.entries(present.settings.sites));
  for (const [name, own] of Object.entries(backup.settings.sites ?? {})) {
    const site = parseStoredSite(name);
    sites.set(site, layOver(sites.get(site), own));
  }
  const rules = new Map(Object.entries(present.rules));
  for (const [name, own] of Object.entries(backup.rules)) {
    const site = parseStoredSite(name);
    rules.set(
      site,
      own.reduce((all, add) => changeRules(all, { add }), rules.get(site) ?? []),
    );
  }
  return {
    settings: parseSettings({
      ...present.settings,
      ...backup.settings,
      categories: { ...present.settings.categories, ...backup.settings.categories },
      sites: Object.fromEntries(sites),
    }),
    rules: Object.fromEntries(rules),
    pictures: backup.pictures.reduce(addPattern, present.pictures),
  };
}
