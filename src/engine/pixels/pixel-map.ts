import { gridOf, type Grey } from './grey';
import { deviationOf, meanOf } from './statistics';

/** Its `data` is 1 for ink and 0 for none. */
export interface PixelMap extends Grey {
  /** The greys between the mean ink and the mean paper. */
  contrast: number;
  /** The share of the greys' variance that two tones explain. */
  separation: number;
}

export const FIVE_SETS_LENGTH = 19;

/** Splits the greys in two by Otsu's method. Ink is the darker part or, for text of any colour, the rarer. */
export function pixelMapOf({ width, height, data }: Grey, ink: 'darker' | 'rarer'): PixelMap {
  const counts = new Float64Array(256);
  for (let at = 0; at < data.length; at++) counts[data[at]]++;
  const mean = counts.reduce((sum, count, grey) => sum + count * grey, 0) / data.length;
  const variance = counts.reduce((sum, count, grey) => sum + count * (grey - mean) ** 2, 0);
  let best = { level: -1, explained: 0, contrast: 0, dark: 0 };
  for (let level = 0, dark = 0, darkSum = 0; level < 255; level++) {
    dark += counts[level];
    darkSum += level * counts[level];
    const light = data.length - dark;
    if (dark === 0 || light === 0) continue;
    const contrast = (mean * data.length - darkSum) / light - darkSum / dark;
    const explained = (dark * light * contrast ** 2) / data.length;
    if (explained > best.explained) best = { level, explained, contrast, dark };
  }
  const isInkLight = ink === 'rarer' && best.dark > data.length / 2;
  const map = new Uint8Array(data.length);
  for (let at = 0; at < data.length; at++) map[at] = data[at] > best.level === isInkLight ? 1 : 0;
  const separation = best.explained / (variance || 1);
  return { width, height, data: map, contrast: best.contrast, separation };
}

/**
 * Prakash and Rangaswamy's attributes, each as a share of its area: the mean and deviation of ink
 * per row, the ink count, three horizontal bands, a 2×2 grid and a 3×3 grid.
 */
export function fiveSetsOf(map: Grey): number[] {
  const rows = gridOf(map, 1, map.height);
  return [
    meanOf(rows),
    deviationOf(rows),
    ...gridOf(map, 1, 1),
    ...gridOf(map, 1, 3),
    ...gridOf(map, 2, 2),
    ...gridOf(map, 3, 3),
  ];
}

/** The mean difference between two maps' attributes. */
export function distanceOf(attributes: number[], others: number[]): number {
  return meanOf(attributes.map((value, at) => Math.abs(value - others[at])));
}
