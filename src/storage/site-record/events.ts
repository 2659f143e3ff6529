import * as v from 'valibot';
import { MAX_MARKS_PER_PAGE } from '../../engine/focus/repeated-passages';
import { MAX_EVENTS, MAX_TEMPLATES_PER_PAGE } from './limits';
import {
  BlockOfPageSchema,
  FingerprintSchema as fingerprint,
  PageIdSchema,
  PlaceSchema,
  SelectorSchema,
  SightingSchema,
  TokenSchema,
} from './record';

const count = v.pipe(v.number(), v.finite(), v.minValue(0));

/** What a page tells the worker of its site. */
export const SiteEventSchema = v.variant('kind', [
  /** The site's storage lacked the record's token, and now has this one. */
  v.object({ kind: v.literal('token'), token: TokenSchema }),
  v.object({ kind: v.literal('seen'), slot: SightingSchema }),
  v.object({ kind: v.picklist(['hidden', 'shown', 'dismissed']), fingerprint }),
  v.object({ kind: v.literal('viewed'), fingerprint, milliseconds: count }),
  v.object({
    kind: v.picklist(['hovers', 'clicks', 'restores']),
    slot: SightingSchema,
    /** The unused slot whose free place it takes. */
    displaces: v.nullable(fingerprint),
  }),
  v.object({
    kind: v.literal('place'),
    ...v.pick(PlaceSchema, ['selector', 'likeness']).entries,
    /** `null` if it was hidden on memory's word alone. */
    sketch: v.nullable(count),
  }),
  v.object({ kind: v.literal('mistake'), selector: SelectorSchema }),
  v.object({
    kind: v.literal('page'),
    page: PageIdSchema,
    blocks: v.pipe(v.array(BlockOfPageSchema), v.maxLength(MAX_TEMPLATES_PER_PAGE)),
    marks: v.pipe(v.array(count), v.maxLength(MAX_MARKS_PER_PAGE)),
  }),
]);

export type SiteEvent = v.InferOutput<typeof SiteEventSchema>;
export type UseEvent = Extract<SiteEvent, { displaces: unknown }>;
export type MemoryEvent = Extract<SiteEvent, { kind: 'place' | 'mistake' | 'page' }>;
export type SlotEvent = Exclude<SiteEvent, MemoryEvent | { kind: 'token' }>;

/** All of a document's events that are not yet acknowledged. */
export const EventBatchSchema = v.object({
  /** A random name for the document. */
  sender: v.pipe(v.string(), v.nonEmpty(), v.maxLength(255)),
  /** How many it sent before these. */
  offset: v.pipe(count, v.integer()),
  /** An invalid one becomes `null`, so that it does not hold up the rest. */
  events: v.pipe(v.array(v.fallback(v.nullable(SiteEventSchema), null)), v.maxLength(MAX_EVENTS)),
});
export type EventBatch = v.InferOutput<typeof EventBatchSchema>;
