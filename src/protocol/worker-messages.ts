import * as v from 'valibot';
import { LEVELS } from '../common/level';
import { BackupSchema } from '../storage/backup/backup';
import { VisitSummarySchema } from '../storage/history/entry';
import type { PatternShape } from '../storage/pictures/pattern';
import { RuleSchema, type Rule } from '../storage/rules/rule';
import { SiteSchema as site, upTo } from '../storage/schemas';
import { SettingsChangeSchema } from '../storage/settings/schema';
import type { Settings } from '../storage/settings/settings';
import { EventBatchSchema } from '../storage/site-record/events';
import type { SiteRecord } from '../storage/site-record/record';
import { BLOCKING_MESSAGES } from './blocking-messages';
import { ENGINE_MESSAGES } from './engine-messages';
import { SUPERVISOR_MESSAGES } from './frame-messages';
import type { FrameText } from './frame-text';
import { message } from './message';
import { PICTURE_MESSAGES } from './picture-messages';
import { PROMPT_MESSAGES } from './prompt-messages';

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(300));
const count = upTo(0, Infinity);
const isPrivate = v.boolean();
const unchecked = v.optional(v.unknown());

/** A fault of storage is a reply, since asking again would not help. Beside an error, the value is what could be read. */
export type Stored<Value> = { value: Value; error?: string } | { error: string };

export interface SiteData {
  record: Stored<SiteRecord>;
  rules: Stored<Rule[]>;
  patterns: Stored<PatternShape[]>;
}

/** All that a frame inside a page may send. None of it reaches storage, the badge or the page's report. */
export const FRAME_MESSAGES = {
  upload: ENGINE_MESSAGES.upload,
  judge: ENGINE_MESSAGES.judge,
  measured: ENGINE_MESSAGES.measured,
  'may-press': PROMPT_MESSAGES['may-press'],
  'load-script': message({ name: v.literal('notices') }).replying(),
  /** Of the sender's own child frames. */
  'read-frames': message({}).replying<FrameText[]>(),
  /** Puts the stylesheet back into the sender's document, or takes it out. */
  'set-styles': message({ on: v.boolean() }).replying(),
  /** It carries nothing: the page asks its frames for their reports. */
  'frame-changed': message({}).replying(),
};

/** From a page. The worker takes its tab, frame and site from the browser, never from the message. */
export const PAGE_MESSAGES = {
  ...FRAME_MESSAGES,
  ...SUPERVISOR_MESSAGES,
  ...ENGINE_MESSAGES,
  ...PICTURE_MESSAGES,
  ...PROMPT_MESSAGES,
  ...BLOCKING_MESSAGES,
  /** The cleaner comes with its stylesheet. */
  'load-script': message({
    name: v.picklist(['cleaner', 'inspector', 'picture-reader', 'notices', 'frame-supervisor']),
  }).replying(),
  /** It goes out whenever the report changes, so an open popup listens for it too. */
  badge: message({ count }).replying(),
  /** For the toolbar's icon. */
  level: message({ level: v.picklist(LEVELS) }).replying(),
  /** Whether the tab's next page of this site is to be in Focus too. */
  'tab-focus': message({ on: v.boolean() }).replying(),
  'private-settings': message({}).replying<Settings>(),
  /** Checks what the page has read from storage or, given `null`, reads it. */
  'open-site': message({
    stored: v.nullable(v.object({ record: unchecked, rules: unchecked, patterns: unchecked })),
  }).replying<SiteData>(),
  'site-events': message({ batch: EventBatchSchema }).replying<Stored<SiteRecord>>(),
  'change-rules': message({
    change: v.union([v.object({ add: RuleSchema }), v.object({ remove: name })]),
  }).replying(),
  visit: message({ id: name, isFirst: v.boolean(), summary: VisitSummarySchema }).replying(),
};

/** From the popup or the dashboard. */
export const USER_MESSAGES = {
  ...ENGINE_MESSAGES,
  'change-settings': message({ change: SettingsChangeSchema, isPrivate }).replying(),
  'remove-rule': message({ site, id: name, isPrivate }).replying(),
  'forget-pattern': message({ id: name, isPrivate }).replying(),
  /** `null` is every source. */
  'forget-source': message({ name: v.nullable(v.string()) }).replying(),
  /** Replies once the browser's rules follow the settings. */
  'sync-rules': message({}).replying(),
  'restore-backup': message({ backup: BackupSchema }).replying(),
  /** In these two, `null` is every site. */
  forget: message({ site: v.nullable(site) }).replying(),
  'clear-history': message({ site: v.nullable(site) }).replying(),
  /** `null` is every page. The worker does it, since the tab may close at once. */
  'delete-pages': message({ ids: v.nullable(v.array(name)) }).replying(),
  /** Replies with the saved page's id. `shown` is the document that the user has before them. */
  'save-page': message({ tabId: count, shown: v.optional(name) }).replying<string>(),
};
