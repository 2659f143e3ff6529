import type { Grey } from './grey';
import { centred, deviationOf, meanOf } from './statistics';

/** How a map's rows fall into lines. */
export interface Lines {
  /** Rows from one line to the next. */
  pitch: number;
  /** How well the rows repeat at that pitch, and how much they differ between; -1 to 1. */
  peak: number;
  trough: number;
  /** Deviation over mean. */
  variation: number;
  blankShare: number;
  count: number;
}

const STRIP = 16;
/** Scans are a few degrees askew. */
const SLOPES = [0, -0.015, 0.015, -0.03, 0.03, -0.05, 0.05];
const MIN_PITCH = 4;

/** Strokes crossed by each row. Ink would do as well, but for scripts that hang from a bar. */
function straightestProfile({ width, height, data }: Grey): number[] {
  const strips = Array.from({ length: Math.ceil(width / STRIP) }, () => new Uint8Array(height));
  for (let y = 0; y < height; y++)
    for (let x = 1, at = y * width + 1; x < width; x++, at++)
      if (data[at] !== data[at - 1]) strips[(x / STRIP) | 0][y]++;
  const profiles = SLOPES.map((slope) => {
    const rows = Array.from({ length: height }, () => 0);
    strips.forEach((strip, place) => {
      const shift = Math.round(slope * ((place + 0.5) * STRIP - width / 2));
      for (let y = 0; y < height; y++)
        rows[y] += strip[Math.max(0, Math.min(height - 1, y + shift))];
    });
    return { rows, deviation: deviationOf(rows) };
  });
  return profiles.reduce((best, own) => (own.deviation > best.deviation ? own : best)).rows;
}

function autocorrelations(rows: number[]): number[] {
  const values = centred(rows);
  const products = Array.from({ length: (rows.length >> 1) + 1 }, (_, lag) => {
    let sum = 0;
    for (let at = lag; at < values.length; at++) sum += values[at] * values[at - lag];
    return sum;
  });
  return products.map((product) => product / (products[0] || 1));
}

export function findLines(map: Grey): Lines {
  const rows = straightestProfile(map);
  const likeness = autocorrelations(rows);
  let best = { pitch: likeness.length, peak: 0, trough: 0 };
  for (let lag = 1, trough = 1; lag < likeness.length; lag++) {
    trough = Math.min(trough, likeness[lag]);
    // A multiple of the pitch must be clearly better to be taken for it.
    if (
      lag >= MIN_PITCH &&
      likeness[lag] - trough > best.peak - best.trough + (lag > 1.5 * best.pitch ? 0.15 : 0)
    )
      best = { pitch: lag, peak: likeness[lag], trough };
  }
  const mean = meanOf(rows);
  return {
    ...best,
    variation: deviationOf(rows) / (mean || 1),
    blankShare: rows.filter((row) => row <= mean / 5).length / rows.length,
    count: rows.filter((row, y) => row > mean && !(rows[y - 1] > mean)).length,
  };
}
