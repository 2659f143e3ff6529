import * as v from 'valibot';
import { MAX_ALLOWANCE } from '../site-record/limits';
import { POLICIES } from '../../features/slots/policies/policy';
import { LEVELS } from '../../common/level';
import { MAX_UNUSED_DAYS, SETTINGS_VERSION } from './settings';
import { SWITCHABLE_CATEGORIES } from '../../engine/verdict';

export function upTo(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const SiteSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(255));
const site = SiteSchema;
const level = v.picklist(LEVELS);
const category = v.picklist(SWITCHABLE_CATEGORIES);
const [allowance, policy, days] = [
  upTo(0, MAX_ALLOWANCE),
  v.picklist(POLICIES),
  upTo(1, MAX_UNUSED_DAYS),
];
const categories = v.record(category, v.boolean());

/** For a file, in which a wrong value is refused. In storage it takes its default. */
export const StoredSettingsSchema = v.partial(
  v.object({
    version: v.literal(SETTINGS_VERSION),
    level,
    policy,
    unusedDays: days,
    history: v.boolean(),
    categories,
    sites: v.record(
      v.string(),
      v.partial(v.object({ level, resume: v.picklist(['calm', 'focus']), allowance, categories })),
    ),
  }),
);

export const SettingsChangeSchema = v.variant('kind', [
  v.object({ kind: v.literal('default-level'), level }),
  v.object({ kind: v.literal('site-level'), site, level: v.nullable(level) }),
  v.object({ kind: v.literal('toggle-cleaning'), site }),
  v.object({ kind: v.literal('toggle-focus'), site }),
  v.object({ kind: v.literal('reset-site'), site }),
  v.object({ kind: v.literal('allowance'), site, allowance }),
  v.object({ kind: v.literal('policy'), policy }),
  v.object({ kind: v.literal('unused-days'), days }),
  v.object({ kind: v.literal('history'), history: v.boolean() }),
  v.object({ kind: v.literal('category'), category, hides: v.boolean() }),
  v.object({ kind: v.literal('site-category'), site, category, hides: v.nullable(v.boolean()) }),
]);
