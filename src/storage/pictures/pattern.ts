import * as v from 'valibot';
import { HASH_DIGITS } from '../../engine/pixels/look';
import { FIVE_SETS_LENGTH } from '../../engine/pixels/pixel-map';
import { upTo } from '../schemas';
import { parseVersioned } from '../versioned';

export const PATTERNS_VERSION = 1;
export const MAX_PATTERNS = 200;

const text = v.pipe(v.string(), v.maxLength(300));
const number = v.pipe(v.number(), v.finite());
const hash = v.pipe(v.string(), v.regex(/^[\da-f]*$/), v.length(HASH_DIGITS));
export const SideSchema = upTo(1, 1_000_000);

/** A picture that the user has chosen to hide, wherever it appears. */
const PatternSchema = v.object({
  id: v.pipe(text, v.nonEmpty()),
  look: v.object({
    aspect: v.pipe(number, v.gtValue(0)),
    fiveSets: v.pipe(v.array(number), v.length(FIVE_SETS_LENGTH)),
    tint: v.tuple([number, number]),
    brightness: number,
    contrast: number,
    layout: hash,
    detail: hash,
  }),
  /** By these the user knows it. The label is untrusted page text. */
  label: text,
  site: text,
  width: SideSchema,
  height: SideSchema,
  created: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
});

export const PatternListSchema = v.pipe(v.array(PatternSchema), v.maxLength(MAX_PATTERNS));
const StoredSchema = v.object({
  version: v.literal(PATTERNS_VERSION),
  patterns: PatternListSchema,
});

export type Pattern = v.InferOutput<typeof PatternSchema>;

/** All that a page is told of a pattern. */
export interface PatternShape {
  id: string;
  aspect: number;
}

export function parsePatterns(stored: unknown): Pattern[] {
  if (stored === undefined) return [];
  return parseVersioned('The list of hidden pictures', StoredSchema, PATTERNS_VERSION, stored)
    .patterns;
}

/** A pattern replaces its twin. */
export function addPattern(patterns: Pattern[], added: Pattern): Pattern[] {
  const others = patterns.filter(
    ({ id, look }) => id !== added.id && JSON.stringify(look) !== JSON.stringify(added.look),
  );
  if (others.length >= MAX_PATTERNS)
    throw new Error(`Winnow can remember ${MAX_PATTERNS} pictures. Forget one first.`);
  return [...others, added];
}
