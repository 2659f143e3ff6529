import { gridOf, type Sample } from './grey';
import { isSameShape } from './limits';
import { distanceOf, fiveSetsOf, pixelMapOf } from './pixel-map';
import { centred, deviationOf, meanOf, seededRandom } from './statistics';

/** A picture's attributes: enough to know it again, and too little to draw it. */
export interface Look {
  aspect: number;
  fiveSets: number[];
  tint: [number, number];
  /** The mean and deviation of its greys, to which the hashes are blind. */
  brightness: number;
  contrast: number;
  /** Hashes, in hexadecimal, of a fine grid of greys and of its cells' differences from their neighbours. */
  layout: string;
  detail: string;
}

export const HASH_DIGITS = 128;
const CELLS = 1024;
const MAX_SIDE_CELLS = 128;
/** In greys. A picture with less detail is a plain fill or a gradient. */
const MIN_DETAIL = 1;
const THRESHOLDS = {
  fiveSets: 0.25,
  tint: 8,
  brightness: 12,
  contrast: 0.12,
  layout: 0.09,
  detail: 0.12,
};

let signs: Int8Array | undefined;

/** SimHash: each bit is the side of one random plane, so two hashes differ in proportion to the angle between their grids. */
function hashOf(values: number[]): string {
  const random = seededRandom(1);
  const planes = (signs ??= new Int8Array(4 * HASH_DIGITS * CELLS).map(() =>
    random() < 0.5 ? -1 : 1,
  ));
  let hash = '';
  for (let plane = 0, digit = 0; plane < 4 * HASH_DIGITS; plane++) {
    let sum = 0;
    for (let at = 0; at < values.length; at++) sum += planes[plane * CELLS + at] * values[at];
    digit = ((digit << 1) | Number(sum > 0)) & 15;
    if (plane % 4 === 3) hash += digit.toString(16);
  }
  return hash;
}

function shareOfOtherBits(hash: string, other: string): number {
  let bits = 0;
  for (let at = 0; at < HASH_DIGITS; at++)
    for (let own = parseInt(hash[at], 16) ^ parseInt(other[at], 16); own; own >>= 1)
      bits += own & 1;
  return bits / (4 * HASH_DIGITS);
}

function detailsOf(cells: number[], columns: number): number[] {
  return cells.map((cell, at) => {
    const neighbours = [
      at % columns > 0 ? cells[at - 1] : cell,
      (at + 1) % columns > 0 ? cells[at + 1] : cell,
      cells[at - columns] ?? cell,
      cells[at + columns] ?? cell,
    ];
    return cell - meanOf(neighbours);
  });
}

/** `null` for a picture too plain to be told from others. The grid follows `aspect`, so that its cells are about square. */
export function lookOf(sample: Sample, aspect: number): Look | null {
  const columns = Math.round(
    Math.max(CELLS / MAX_SIDE_CELLS, Math.min(MAX_SIDE_CELLS, Math.sqrt(CELLS * aspect))),
  );
  const cells = gridOf(sample, columns, Math.floor(CELLS / columns));
  const details = detailsOf(cells, columns);
  if (deviationOf(details) < MIN_DETAIL) return null;
  return {
    aspect,
    fiveSets: fiveSetsOf(pixelMapOf(sample, 'darker')).map((share) => Number(share.toFixed(3))),
    tint: [Math.round(sample.tint[0]), Math.round(sample.tint[1])],
    brightness: Math.round(meanOf(cells)),
    contrast: Number(deviationOf(cells).toFixed(1)),
    layout: hashOf(centred(cells)),
    detail: hashOf(details),
  };
}

function isAlike(look: Look, other: Look): boolean {
  return (
    distanceOf(look.fiveSets, other.fiveSets) <= THRESHOLDS.fiveSets &&
    distanceOf(look.tint, other.tint) <= THRESHOLDS.tint &&
    Math.abs(look.brightness - other.brightness) <= THRESHOLDS.brightness &&
    Math.abs(Math.log(look.contrast / other.contrast)) <= THRESHOLDS.contrast &&
    shareOfOtherBits(look.layout, other.layout) <= THRESHOLDS.layout &&
    shareOfOtherBits(look.detail, other.detail) <= THRESHOLDS.detail
  );
}

/** The base patterns of a picture's shape from which every attribute is within its threshold. */
export function findAlike<Base extends { look: Look }>(
  sample: Sample,
  aspect: number,
  patterns: Base[],
): Base[] {
  const looks = new Map<number, Look | null>();
  return patterns.filter(({ look }) => {
    if (!isSameShape(aspect, look.aspect)) return false;
    if (!looks.has(look.aspect)) looks.set(look.aspect, lookOf(sample, look.aspect));
    const own = looks.get(look.aspect);
    return own && isAlike(own, look);
  });
}
