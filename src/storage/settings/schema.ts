import * as v from 'valibot';
import { LEVELS } from '../../common/level';
import { SWITCHABLE_CATEGORIES } from '../../engine/verdict';
import { SiteSchema as site, upTo } from '../schemas';
import { MAX_ALLOWANCE } from '../site-record/limits';
import { isHost, type Fields, type ValuesOf } from './fields';
import { SETTINGS, SETTINGS_VERSION, SITE_SETTINGS } from './settings';

type Entries<Some extends Fields> = {
  [Key in keyof Some]: v.OptionalSchema<v.GenericSchema<ValuesOf<Some>[Key]>, undefined>;
};

function entriesFor<Some extends Fields>(fields: Some): Entries<Some> {
  return Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [
      key,
      v.optional(v.custom((value) => field.accepts(value))),
    ]),
  ) as unknown as Entries<Some>;
}

/** For a file. */
export const StoredSettingsSchema = v.object({
  version: v.optional(v.literal(SETTINGS_VERSION)),
  ...entriesFor(SETTINGS),
  sites: v.optional(v.record(v.string(), v.object(entriesFor(SITE_SETTINGS)))),
});

const category = v.picklist(SWITCHABLE_CATEGORIES);

export const SettingsChangeSchema = v.variant('kind', [
  /** Any of the settings for all sites. */
  v.object({ kind: v.literal('set'), values: v.strictObject(entriesFor(SETTINGS)) }),
  v.object({ kind: v.literal('category'), category, hides: v.boolean() }),
  /** In these two, `null` makes the site follow the default again. */
  v.object({ kind: v.literal('site-level'), site, level: v.nullable(v.picklist(LEVELS)) }),
  v.object({ kind: v.literal('site-category'), site, category, hides: v.nullable(v.boolean()) }),
  v.object({ kind: v.literal('allowance'), site, allowance: upTo(0, MAX_ALLOWANCE) }),
  v.object({ kind: v.literal('site-blocking'), site, blocks: v.boolean() }),
  v.object({
    kind: v.literal('site-host'),
    site,
    host: v.custom<string>(isHost),
    allows: v.boolean(),
  }),
  v.object({ kind: v.literal('toggle-cleaning'), site }),
  v.object({ kind: v.literal('toggle-focus'), site }),
  v.object({ kind: v.literal('reset-site'), site }),
]);

export type SettingsChange = v.InferOutput<typeof SettingsChangeSchema>;
