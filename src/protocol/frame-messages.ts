import * as v from 'valibot';
import { CATEGORIES } from '../engine/verdict';
import { upTo } from '../storage/schemas';
import type { FrameReport } from './frame-report';
import { message } from './message';

const count = upTo(0, Infinity);
const frame = v.object({ frameId: upTo(1, Infinity), document: v.string() });
/** A document in one of the sender's own tab's frames. */
export type FrameAddress = v.InferOutput<typeof frame>;

const settings = v.object({
  isOn: v.boolean(),
  spared: v.array(v.picklist(CATEGORIES)),
  offersModals: v.boolean(),
});
/** The top page's, which are all that a frame knows of the settings. */
export type FrameSettings = v.InferOutput<typeof settings>;

const search = v.object({
  /** Of the parent: its index among its own parent's frames, and so on, from the top down. */
  parentPath: v.array(count),
  /** `null` in a shadow root, whose frames have none, and are known by their size. */
  index: v.nullable(count),
  width: v.number(),
  height: v.number(),
});
export type FrameSearch = v.InferOutput<typeof search>;

const follow = { settings };
const restore = { id: count, restored: v.boolean() };

/** From the worker to a content frame. */
export const FRAME_REQUESTS = {
  follow: message(follow).replying<FrameReport>(),
  restore: message(restore).replying<FrameReport>(),
};

/** From a top page, about its frames. Each replies `null` if there is no such frame. */
export const SUPERVISOR_MESSAGES = {
  /** Gives a frame its cleaner, if what it shows is content beside the words around it. */
  'open-frame': message({ search, wordsAround: count }).replying<FrameAddress | null>(),
  'ask-frame': message({
    frame,
    request: v.variant('type', [
      v.object({ type: v.literal('follow'), ...follow }),
      v.object({ type: v.literal('restore'), ...restore }),
    ]),
  }).replying<FrameReport | null>(),
};
