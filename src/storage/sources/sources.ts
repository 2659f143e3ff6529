import * as v from 'valibot';
import { parseVersioned } from '../versioned';

export const SOURCES_KEY = 'sources';
const VERSION = 1;

/** Why a source was learned: what it fed, or what its addresses said. */
export const LEARNED_REASONS = ['fedSlots', 'adAddresses'] as const;

const count = v.pipe(v.number(), v.finite(), v.minValue(0));

const SourceSchema = v.object({
  /** Its subdomains count too. */
  host: v.pipe(v.string(), v.regex(/^[a-z\d._-]{1,253}$/)),
  /** Where on the host its ads were seen. It is only part of the name, and empty in what is learned now. */
  path: v.pipe(v.string(), v.regex(/^(?:\/[\w.~-]+)*$/)),
  reason: v.picklist(LEARNED_REASONS),
  /** On how many sites it had served ads by then. */
  sites: count,
  learnedAt: count,
  /** When a page last asked for it. */
  lastUsed: count,
});

/** A domain that is being watched. Its name and its sites are hashes. */
const CandidateSchema = v.object({
  key: count,
  /** The latest sites that asked for it, each with bits for what it did there. */
  sites: v.array(v.tuple([count, count])),
  /** Only in stored data: which of its hosts or folders served ads. */
  parts: v.optional(v.array(count)),
  /** The user has opened a page of it, so it has more than ads. */
  isVisited: v.optional(v.literal(true)),
  lastUsed: count,
});

/** Every list has its most recent entry first. Times are milliseconds since 1970. */
const SourcesSchema = v.object({
  version: v.literal(VERSION),
  learned: v.array(SourceSchema),
  candidates: v.array(CandidateSchema),
  /** What an ad's address weighed when it last loaded, by a hash of its host and path. */
  sizes: v.array(v.object({ key: count, bytes: count, lastUsed: count })),
});

export type Source = v.InferOutput<typeof SourceSchema>;
export type Candidate = v.InferOutput<typeof CandidateSchema>;
export type Sources = v.InferOutput<typeof SourcesSchema>;

export const NO_SOURCES: Sources = { version: VERSION, learned: [], candidates: [], sizes: [] };

export function nameOf({ host, path }: Pick<Source, 'host' | 'path'>): string {
  return host + path;
}

/** Throws the cause if it cannot be read. It is then overwritten only when the user forgets it all. */
export function parseSources(stored: unknown): Sources {
  if (stored === undefined) return NO_SOURCES;
  return parseVersioned('What Winnow has learned of ad sources', SourcesSchema, VERSION, stored);
}
