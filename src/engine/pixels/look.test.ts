import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blots, paint } from '../testing/pictures';
import { findAlike, lookOf } from './look';

test('a picture matches itself at another size, and no other', () => {
  const patterns = Array.from({ length: 12 }, (_, seed) => ({
    seed,
    look: lookOf(blots(seed, 200, 100), 2)!,
  }));
  fc.assert(
    fc.property(fc.nat(11), fc.integer({ min: 100, max: 160 }), (seed, height) => {
      expect(findAlike(blots(seed, 2 * height + 1, height), 2.01, patterns)).toEqual([
        patterns[seed],
      ]);
    }),
    { seed: 8, numRuns: 12 },
  );
});

test('another shape or another colour is another picture', () => {
  const sample = blots(1, 200, 100);
  const patterns = [{ look: lookOf(sample, 2)! }];
  expect(findAlike(sample, 2.2, patterns)).toEqual([]);
  expect(findAlike({ ...sample, tint: [30, -20] }, 2, patterns)).toEqual([]);
});

test('a fill or a gradient has no look', () => {
  expect(
    lookOf(
      paint(200, 100, () => 7),
      2,
    ),
  ).toBeNull();
  expect(
    lookOf(
      paint(200, 100, (x) => x),
      2,
    ),
  ).toBeNull();
});
