import type { Size } from '../snapshot/layout';

/** The most that is read of a picture, once it is scaled down. */
export const MAX_SAMPLE: Size = { width: 720, height: 900 };
export const MAX_PICTURES_AT_ONCE = 24;
/** Rounding to whole pixels changes the shape of a small copy by this much. */
const SHAPE_TOLERANCE = 1.05;

/** Smaller pictures are icons, of which too many look alike. */
export function isLargeEnoughToMatch({ width, height }: Size): boolean {
  return Math.min(width, height) >= 24 && width * height >= 4000;
}

export function isLargeEnoughForText({ width, height }: Size): boolean {
  return width >= 200 && height >= 100 && width * height >= 40_000;
}

/** An aspect is a width over a height. */
export function isSameShape(aspect: number, other: number): boolean {
  return Math.max(aspect / other, other / aspect) <= SHAPE_TOLERANCE;
}
