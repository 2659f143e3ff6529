import * as v from 'valibot';
import { upTo } from '../storage/schemas';
import { MAX_REQUESTS_PER_MESSAGE, MAX_URL_LENGTH } from './blocking-limits';
import { message } from './message';
import type { BlockReason } from './report';

const url = v.pipe(v.string(), v.maxLength(MAX_URL_LENGTH));

const request = v.object({
  url,
  /** `asset` is a stylesheet, font, sound or video, none of which is ever blocked. */
  kind: v.picklist(['script', 'frame', 'picture', 'data', 'asset']),
  /** Whether its element lies in a hidden ad, or shows as content. */
  place: v.nullable(v.picklist(['slot', 'content'])),
  /** When it began, in milliseconds since 1970. */
  at: v.number(),
  /** 0 if the browser withholds it. */
  bytes: upTo(0, Number.MAX_SAFE_INTEGER),
});
export type PageRequest = v.InferOutput<typeof request>;

/** What the rules did to a request. */
export interface Blocked {
  host: string;
  /** The host, or the name of the learned source. */
  source: string;
  reason: BlockReason;
  /** As measured on an earlier load. */
  bytes: number | null;
}

export const BLOCKING_MESSAGES = {
  /** Replies for each request, with `null` for one that no rule blocks. */
  requests: message({
    requests: v.pipe(v.array(request), v.maxLength(MAX_REQUESTS_PER_MESSAGE)),
    referrer: url,
  }).replying<(Blocked | null)[]>(),
};
