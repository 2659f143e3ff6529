import * as v from 'valibot';
import { MAX_SLOTS_PER_SITE } from '../core/cache/limits';
import { LEVELS } from '../core/level';
import type { PageRequest, SettingsRequest } from '../platform/messages';

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(255));
const fingerprint = v.pipe(v.string(), v.regex(/^[a-z\d]{1,8}\.\d{1,3}$/));
const level = v.picklist(LEVELS);

const [text, texts, numbers] = [v.string(), v.array(v.string()), v.array(v.number())];
const part = v.object({
  meta: v.object({ url: text, title: text, description: text, keywords: text, type: text }),
  ...v.entriesFromList(['tag', 'names', 'role', 'address', 'label', 'purpose', 'runs'], texts),
  ...v.entriesFromList(['parent', 'end', 'traits', 'runParent', 'runFrom', 'runTo'], numbers),
});
const context = v.object({
  attention: v.object({ chosen: numbers, touched: numbers, focused: numbers }),
  dialogs: numbers,
  sizes: v.array(v.tuple([v.number(), v.number(), v.number()])),
});

const PageRequestSchema = v.variant('type', [
  v.object({ type: v.literal('insert-styles') }),
  v.object({ type: v.literal('read-frames') }),
  v.object({ type: v.literal('snapshot-part'), upload: v.number(), part }),
  v.object({
    type: v.literal('judge-focus'),
    upload: v.number(),
    parts: v.number(),
    part,
    context,
  }),
  v.object({ type: v.literal('badge'), count: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
  v.object({
    type: v.literal('slots-seen'),
    visit: name,
    fingerprints: v.pipe(v.array(fingerprint), v.maxLength(MAX_SLOTS_PER_SITE)),
  }),
  v.object({ type: v.literal('slot-used'), fingerprint }),
]);

const SettingsRequestSchema = v.object({
  type: v.literal('change-settings'),
  change: v.variant('kind', [
    v.object({ kind: v.literal('default-level'), level }),
    v.object({ kind: v.literal('site-level'), site: name, level: v.nullable(level) }),
    v.object({ kind: v.literal('toggle-cleaning'), site: name }),
    v.object({ kind: v.literal('toggle-focus'), site: name }),
  ]),
});

export function parsePageRequest(message: unknown): PageRequest {
  return v.parse(PageRequestSchema, message);
}

export function parseSettingsRequest(message: unknown): SettingsRequest {
  return v.parse(SettingsRequestSchema, message);
}
