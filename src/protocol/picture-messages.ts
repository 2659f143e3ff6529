import * as v from 'valibot';
import { MAX_PICTURES_AT_ONCE, MAX_SAMPLE } from '../engine/pixels/limits';
import { SideSchema } from '../storage/pictures/pattern';
import { upTo } from '../storage/schemas';
import { message } from './message';

const within = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const text = v.pipe(v.string(), v.maxLength(300));
const [place, side, tint] = [within(0, 100), within(0.001, 100), within(-255, 255)];

const sample = v.object({
  width: upTo(1, MAX_SAMPLE.width),
  height: upTo(1, MAX_SAMPLE.height),
  tint: v.tuple([tint, tint]),
  /** Its bytes, in base64. */
  data: v.pipe(v.string(), v.maxLength(2 * MAX_SAMPLE.width * MAX_SAMPLE.height)),
});
const picture = v.object({
  purpose: v.picklist(['text', 'match']),
  /** The picture's own size. */
  width: SideSchema,
  height: SideSchema,
  /** Its pixels or, where the browser withholds them, its place on the screen in units of the window's width. */
  source: v.union([
    v.object({ sample }),
    v.object({ onScreen: v.object({ x: place, y: place, width: side, height: side }) }),
  ]),
});

export type PackedSample = v.InferOutput<typeof sample>;
export type PictureQuestion = v.InferOutput<typeof picture>;
export type Purpose = PictureQuestion['purpose'];

/** Words of running text in what was read, or the id of the pattern that it matches. */
export interface PictureAnswer {
  words: number;
  pattern: string | null;
}

/** From a page. The pixels of another origin never come back to it. */
export const PICTURE_MESSAGES = {
  'judge-pictures': message({
    pictures: v.pipe(v.array(picture), v.maxLength(MAX_PICTURES_AT_ONCE)),
  }).replying<PictureAnswer[]>(),
  'learn-picture': message({ picture, label: text }).replying<{ id: string; isNew: boolean }>(),
  'forget-picture': message({ id: text }).replying(),
};
