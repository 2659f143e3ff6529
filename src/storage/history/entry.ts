import * as v from 'valibot';
import { GENRES } from '../../engine/genre/genre';
import { CATEGORIES } from '../../engine/verdict';

export const MAX_HISTORY = 10_000;

const count = v.pipe(v.number(), v.finite(), v.minValue(0));

/** What a page says of one visit. `null` means unknown. */
export const VisitSummarySchema = v.object({
  url: v.pipe(v.string(), v.maxLength(2000)),
  title: v.pipe(v.string(), v.maxLength(200)),
  level: v.picklist(['calm', 'focus']),
  genre: v.nullable(v.picklist(GENRES)),
  /** Hidden blocks by category. */
  blocks: v.record(v.picklist(CATEGORIES), count),
  areaShare: v.nullable(count),
  elements: count,
  words: count,
  requests: v.nullable(count),
  bytes: v.nullable(count),
  milliseconds: count,
  nodesVisited: count,
});

export type VisitSummary = v.InferOutput<typeof VisitSummarySchema>;

export const HistoryEntrySchema = v.object({
  ...VisitSummarySchema.entries,
  id: v.string(),
  site: v.string(),
  /** Milliseconds since 1970. */
  at: v.pipe(count, v.maxValue(8e15)),
});

export type HistoryEntry = v.InferOutput<typeof HistoryEntrySchema>;
