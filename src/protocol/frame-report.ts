import * as v from 'valibot';
import { PHASES } from '../engine/phases';
import { REGIONS } from '../engine/segment/region';
import { CALM_CATEGORIES, type ReasonCode } from '../engine/verdict';
import { upTo } from '../storage/schemas';
import { PROMPT_KINDS, type PageReport } from './report';

/** What one document's session has done. A page's report is the sum over the page and its content frames. */
export type Tally = Pick<PageReport, 'blocks' | 'noise' | 'cleaning' | 'pageSize' | 'prompts'>;

const count = upTo(0, Number.MAX_SAFE_INTEGER);
const number = v.pipe(v.number(), v.finite());
const amount = v.pipe(number, v.minValue(0));
const text = v.pipe(v.string(), v.maxLength(2000));
const size = { width: amount, height: amount };

const place = v.object({
  /** The same for as long as its element lives. */
  id: count,
  /** Goes up whenever it has loaded a document. */
  loads: count,
  index: v.nullable(count),
  left: number,
  top: number,
  ...size,
  wordsAround: count,
});
/** A frame that may hold the content, as its parent sees it. */
export type FramePlace = v.InferOutput<typeof place>;

export interface FrameReport extends Tally {
  /** Those inside it. */
  places: FramePlace[];
}

const block = v.object({
  id: count,
  category: v.picklist(CALM_CATEGORIES),
  reasons: v.array(
    v.object({
      code: v.custom<ReasonCode>((code) => typeof code === 'string' && /^\w{1,40}$/.test(code)),
      detail: v.optional(text),
    }),
  ),
  excerpt: text,
  name: text,
  region: v.picklist(REGIONS),
  left: number,
  top: number,
  ...size,
  elements: amount,
  words: amount,
  restored: v.boolean(),
  allowed: v.literal(false),
});

/** Unlike other replies it is checked, since it passes from one site's process into another's report. */
export const FrameReportSchema: v.GenericSchema<unknown, FrameReport> = v.object({
  blocks: v.array(block),
  noise: v.nullable(
    v.object({
      ...v.entriesFromList(
        ['elements', 'pageElements', 'words', 'pageWords', 'unsizedRequests'],
        amount,
      ),
      ...v.entriesFromList(['areaShare', 'requests', 'bytes'], v.nullable(amount)),
    }),
  ),
  cleaning: v.nullable(
    v.object({
      milliseconds: v.object(v.entriesFromList(PHASES, number)),
      nodesVisited: count,
      passes: count,
    }),
  ),
  pageSize: v.nullable(v.object(size)),
  prompts: v.array(
    v.object({
      kind: v.picklist(PROMPT_KINDS),
      outcome: v.picklist(['hidden', 'kept']),
      blockId: v.nullable(count),
    }),
  ),
  places: v.array(place),
});
