import * as v from 'valibot';
import { MAX_MARKS_PER_PAGE, MAX_TEMPLATES_PER_PAGE } from './limits';
import {
  BlockOfPageSchema,
  FingerprintSchema as fingerprint,
  PageIdSchema,
  PlaceSchema,
  SelectorSchema,
  SightingSchema,
} from './record';

const count = v.pipe(v.number(), v.finite(), v.minValue(0));

/** What a page tells the worker of its site. */
export const SiteEventSchema = v.variant('kind', [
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
export type SlotEvent = Exclude<SiteEvent, MemoryEvent>;

/** All of a document's events that are not yet acknowledged. */
export interface EventBatch {
  /** A random name for the document. */
  sender: string;
  /** How many it sent before these. */
  offset: number;
  /** `null` stands for an invalid one, which must not hold up the rest. */
  events: (SiteEvent | null)[];
}
