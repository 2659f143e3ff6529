import * as v from 'valibot';
import { BackupSchema } from '../storage/backup/backup';
import { SiteEventSchema } from '../storage/site-record/events';
import { MAX_EVENTS } from '../storage/site-record/limits';
import { VisitSummarySchema } from '../storage/history/entry';
import { RuleSchema } from '../storage/rules/rule';
import { SettingsChangeSchema } from '../storage/settings/schema';
import { SiteSchema as site, upTo } from '../storage/schemas';
import { ON_DEMAND_SCRIPTS } from '../platform/inject';
import type { PageRequest, UserRequest } from '../protocol/messages';
import { pictureRequests } from '../protocol/picture-requests';

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(300));
const count = upTo(0, Infinity);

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
  pictures: v.optional(v.object({ read: v.array(v.tuple([count, count])), unsized: numbers })),
  inspected: v.optional(numbers),
  sizes: v.array(v.tuple([v.number(), v.number(), v.number()])),
});

const focusRequests = [
  v.object({ type: v.literal('snapshot-part'), upload: v.number(), part }),
  v.object({
    type: v.literal('judge-focus'),
    upload: v.number(),
    parts: v.number(),
    part,
    context,
  }),
] as const;

const PageRequestSchema = v.variant('type', [
  v.object({ type: v.literal('insert-styles') }),
  v.object({ type: v.literal('read-frames') }),
  ...focusRequests,
  v.object({ type: v.literal('badge'), count }),
  v.object({
    type: v.literal('site-events'),
    batch: v.object({
      sender: name,
      offset: count,
      events: v.pipe(
        v.array(v.fallback(v.nullable(SiteEventSchema), null)),
        v.maxLength(MAX_EVENTS),
      ),
    }),
  }),
  v.object({ type: v.literal('read-site') }),
  v.object({ type: v.literal('read-rules') }),
  v.object({ type: v.literal('load-script'), name: v.picklist(ON_DEMAND_SCRIPTS) }),
  ...pictureRequests,
  v.object({
    type: v.literal('visit'),
    id: name,
    isFirst: v.boolean(),
    summary: VisitSummarySchema,
  }),
  v.object({
    type: v.literal('change-rules'),
    change: v.union([v.object({ add: RuleSchema }), v.object({ remove: name })]),
  }),
  v.object({ type: v.literal('private-settings') }),
]);

const UserRequestSchema = v.variant('type', [
  ...focusRequests,
  v.object({ type: v.picklist(['forget', 'clear-history']), site: v.nullable(site) }),
  v.object({
    type: v.literal('change-settings'),
    change: SettingsChangeSchema,
    isPrivate: v.boolean(),
  }),
  v.object({ type: v.literal('remove-rule'), site, id: name, isPrivate: v.boolean() }),
  v.object({ type: v.literal('forget-pattern'), id: name, isPrivate: v.boolean() }),
  v.object({ type: v.literal('save-page'), tabId: count }),
  v.object({ type: v.literal('restore-backup'), backup: BackupSchema }),
]);

export function parsePageRequest(message: unknown): PageRequest {
  return v.parse(PageRequestSchema, message);
}

export function parseUserRequest(message: unknown): UserRequest {
  return v.parse(UserRequestSchema, message);
}
