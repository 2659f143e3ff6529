import * as v from 'valibot';
import { SiteEventSchema } from '../core/cache/events';
import { MAX_ALLOWANCE, MAX_EVENTS } from '../core/cache/limits';
import { POLICIES } from '../core/cache/policies/policy';
import { LEVELS } from '../core/level';
import { MAX_UNUSED_DAYS } from '../core/settings';
import type { PageRequest, PopupRequest } from '../platform/messages';

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(255));
const upTo = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const count = upTo(0, Infinity);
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
  marksElsewhere: numbers,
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
  v.object({ type: v.literal('badge'), count }),
  v.object({
    type: v.literal('site-events'),
    batch: v.object({
      sender: name,
      offset: count,
      events: v.pipe(v.array(SiteEventSchema), v.maxLength(MAX_EVENTS)),
    }),
  }),
  v.object({ type: v.literal('read-site') }),
  v.object({ type: v.literal('private-settings') }),
]);

const PopupRequestSchema = v.variant('type', [
  v.object({ type: v.literal('forget'), site: v.nullable(name) }),
  v.object({
    type: v.literal('change-settings'),
    isPrivate: v.boolean(),
    change: v.variant('kind', [
      v.object({ kind: v.literal('default-level'), level }),
      v.object({ kind: v.literal('site-level'), site: name, level: v.nullable(level) }),
      v.object({ kind: v.literal('toggle-cleaning'), site: name }),
      v.object({ kind: v.literal('toggle-focus'), site: name }),
      v.object({ kind: v.literal('allowance'), site: name, allowance: upTo(0, MAX_ALLOWANCE) }),
      v.object({ kind: v.literal('policy'), policy: v.picklist(POLICIES) }),
      v.object({ kind: v.literal('unused-days'), days: upTo(1, MAX_UNUSED_DAYS) }),
    ]),
  }),
]);

export function parsePageRequest(message: unknown): PageRequest {
  return v.parse(PageRequestSchema, message);
}

export function parsePopupRequest(message: unknown): PopupRequest {
  return v.parse(PopupRequestSchema, message);
}
