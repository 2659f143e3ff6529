import * as v from 'valibot';
import { REGIONS } from '../../engine/segment/region';
import { CATEGORIES, type ReasonCode } from '../../engine/verdict';
import { parseVersioned } from '../versioned';
import { NO_RECORD, RECORD_VERSION } from './empty-record';
import { POLICIES, SELECTOR } from './limits';

const count = v.pipe(v.number(), v.finite(), v.minValue(0));
const shortText = v.pipe(v.string(), v.maxLength(255));
export const FingerprintSchema = v.pipe(v.string(), v.regex(/^[a-z\d]{1,8}\.\d{1,3}$/));
export const SelectorSchema = v.pipe(v.string(), v.regex(SELECTOR));
export const TokenSchema = v.pipe(v.string(), v.regex(/^\d{1,20}$/));
const MAX_REASONS = 32;
const ReasonCodeSchema = v.custom<ReasonCode>(
  (code) => /^[a-z]{1,40}$/i.test(String(code)) && typeof code === 'string',
);
const outline = { region: v.picklist(REGIONS), width: count, height: count };

/** What the popup shows of a block that is hidden from memory, and so never measured. The format calls it `likeness`. */
const AppearanceSchema = v.object({
  ...outline,
  left: v.number(),
  top: v.number(),
  category: v.picklist(CATEGORIES),
  reasons: v.pipe(
    v.array(v.object({ code: ReasonCodeSchema, detail: v.optional(shortText) })),
    v.maxLength(MAX_REASONS),
  ),
  /** How it is prehidden until it has been checked. */
  veil: v.picklist(['remove', 'flatten', 'blank', 'fade']),
});

export const SightingSchema = v.object({
  ...outline,
  fingerprint: FingerprintSchema,
  selector: v.nullable(SelectorSchema),
});

const SlotSchema = v.object({
  ...SightingSchema.entries,
  /** Visits on which it was on the page, and on which it was hidden. */
  seen: count,
  hidden: count,
  viewableMilliseconds: count,
  hovers: count,
  clicks: count,
  restores: count,
  firstSeen: count,
  /** `null` until the user uses it: being on the page is not use. */
  lastUsed: v.nullable(count),
  /** When the allowance first showed it. */
  shownSince: v.nullable(count),
  /** The user hid it again, so it takes no free place. */
  dismissed: v.boolean(),
  /** The site's data has been cleared since its last use, which so earns it no place. */
  cleared: v.optional(v.boolean()),
});

/** Where Calm found an ad or a banner. */
export const PlaceSchema = v.object({
  selector: SelectorSchema,
  likeness: AppearanceSchema,
  /** Hashes of what it has held while it was noise. */
  sketches: v.array(count),
  confirmed: count,
});

/** Hashes. Two visits are to one page if either is the same. */
export const PageIdSchema = v.object({ address: count, title: count });

export const BlockOfPageSchema = v.object({
  selector: SelectorSchema,
  /** A hash of its text and its number of elements. */
  text: count,
  elements: count,
  words: count,
  /** Calm found nothing in it. */
  quiet: v.boolean(),
  /** `null` unless Focus hid it. */
  likeness: v.nullable(AppearanceSchema),
});

const TemplateSchema = v.object({ ...BlockOfPageSchema.entries, pages: v.array(PageIdSchema) });

/** Every list has its most recent entry first. Times are milliseconds since 1970. */
const SiteRecordSchema = v.object({
  version: v.literal(RECORD_VERSION),
  /** What the site's own storage must hold for the record to act on a page. */
  token: v.optional(TokenSchema),
  slots: v.array(SlotSchema),
  queue: v.object({
    policy: v.picklist(POLICIES),
    capacity: count,
    keys: v.array(FingerprintSchema),
    counters: v.array(count),
  }),
  replacements: v.array(
    v.object({ at: count, entered: FingerprintSchema, left: FingerprintSchema }),
  ),
  places: v.array(PlaceSchema),
  templates: v.array(TemplateSchema),
  /** With hashes of the place and text of the passages that Focus kept. */
  pages: v.array(v.object({ ...PageIdSchema.entries, marks: v.array(count) })),
  /** How many of each document's events are counted, so that one sent again is not. */
  receipts: v.array(v.object({ sender: shortText, events: count })),
});

export type Appearance = v.InferOutput<typeof AppearanceSchema>;
export type Sighting = v.InferOutput<typeof SightingSchema>;
export type Slot = v.InferOutput<typeof SlotSchema>;
export type Place = v.InferOutput<typeof PlaceSchema>;
export type PageId = v.InferOutput<typeof PageIdSchema>;
export type BlockOfPage = v.InferOutput<typeof BlockOfPageSchema>;
export type Template = v.InferOutput<typeof TemplateSchema>;
export type SiteRecord = v.InferOutput<typeof SiteRecordSchema>;

/** Throws the cause if the record cannot be read. Such a record is never overwritten. */
export function parseRecord(site: string, stored: unknown): SiteRecord {
  if (stored === undefined) return NO_RECORD;
  return parseVersioned(`The record of ${site}`, SiteRecordSchema, RECORD_VERSION, stored);
}
