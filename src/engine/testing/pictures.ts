import type { Sample } from '../pixels/grey';
import { seededRandom } from '../pixels/statistics';

export function paint(
  width: number,
  height: number,
  greyAt: (x: number, y: number) => number,
): Sample {
  const data = new Uint8Array(width * height).map((_, at) =>
    greyAt(at % width, Math.floor(at / width)),
  );
  return { width, height, data, tint: [0, 0] };
}

/** Overlapping discs. The same seed gives the same picture at any size. */
export function blots(seed: number, width: number, height: number): Sample {
  const random = seededRandom(seed);
  const discs = Array.from({ length: 30 }, () => [
    random(),
    random(),
    0.04 + random() / 6,
    255 * random(),
  ]);
  return paint(width, height, (x, y) => {
    const [across, down] = [(x + 0.5) / width, (y + 0.5) / height];
    return (
      discs.find(([left, top, radius]) => Math.hypot(across - left, down - top) < radius)?.[3] ??
      200
    );
  });
}
