import * as v from 'valibot';
import { MAX_PICTURES_AT_ONCE, MAX_SAMPLE } from '../engine/pixels/limits';
import { SideSchema } from '../storage/pictures/pattern';
import { upTo } from '../storage/schemas';

const within = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const text = v.pipe(v.string(), v.maxLength(300));
const [place, side, tint] = [within(0, 100), within(0.001, 100), within(-255, 255)];

const sample = v.object({
  width: upTo(1, MAX_SAMPLE.width),
  height: upTo(1, MAX_SAMPLE.height),
  tint: v.tuple([tint, tint]),
  data: v.pipe(v.string(), v.maxLength(2 * MAX_SAMPLE.width * MAX_SAMPLE.height)),
});
const picture = v.object({
  purpose: v.picklist(['text', 'match']),
  width: SideSchema,
  height: SideSchema,
  source: v.union([
    v.object({ sample }),
    v.object({ onScreen: v.object({ x: place, y: place, width: side, height: side }) }),
  ]),
});

export const pictureRequests = [
  v.object({ type: v.literal('read-patterns') }),
  v.object({
    type: v.literal('judge-pictures'),
    pictures: v.pipe(v.array(picture), v.maxLength(MAX_PICTURES_AT_ONCE)),
  }),
  v.object({ type: v.literal('learn-picture'), picture, label: text }),
  v.object({ type: v.literal('forget-picture'), id: text }),
] as const;
