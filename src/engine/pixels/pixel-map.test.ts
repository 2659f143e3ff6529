import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paint } from '../testing/pictures';
import { gridOf, sampleOf, transpose } from './grey';
import { findLines } from './lines';
import { FIVE_SETS_LENGTH, fiveSetsOf, pixelMapOf } from './pixel-map';
import { meanOf } from './statistics';
import { tilesOf } from './text-picture';

const greys = fc
  .tuple(
    fc.integer({ min: 1, max: 150 }),
    fc.integer({ min: 1, max: 40 }),
    fc.uint8Array({ minLength: 1 }),
  )
  .map(([width, height, values]) =>
    paint(width, height, (x, y) => values[(x * 7 + y * y) % values.length]),
  );

test('the five sets of a map whose top left quarter is ink', () => {
  const sets = fiveSetsOf(
    pixelMapOf(
      paint(6, 6, (x, y) => (x < 3 && y < 3 ? 90 : 140)),
      'darker',
    ),
  );
  const [rows, count, bands] = [[0.25, 0.25], [0.25], [0.5, 0.25, 0]];
  expect(sets).toEqual([...rows, ...count, ...bands, 1, 0, 0, 0, 1, 0.5, 0, 0.5, 0.25, 0, 0, 0, 0]);
  expect(sets).toHaveLength(FIVE_SETS_LENGTH);
});

test('light text on dark has the map of dark text on light', () => {
  const mapOf = (ink: number, paper: number) =>
    pixelMapOf(
      paint(9, 9, (x) => (x % 3 ? paper : ink)),
      'rarer',
    ).data;
  expect(mapOf(250, 10)).toEqual(mapOf(10, 250));
});

test('a clear picture lies on white, unless it is drawn in white', () => {
  const flatten = (grey: number) => [
    ...sampleOf(Uint8ClampedArray.of(grey, grey, grey, 255, 0, 0, 0, 0), { width: 2, height: 1 })
      .data,
  ];
  expect([flatten(0), flatten(255)]).toEqual([
    [0, 255],
    [255, 0],
  ]);
});

test('the pitch of slanting lines is found', () => {
  const map = paint(128, 128, (x, y) => Number((y + 0.03 * x) % 16 < 8 && x % 3 === 0));
  expect(findLines(map)).toMatchObject({ pitch: 16 });
  expect(findLines(map).peak).toBeGreaterThan(0.7);
});

test('any grid keeps the mean, and any picture has finite attributes', () => {
  fc.assert(
    fc.property(greys, fc.integer({ min: 1, max: 50 }), (grey, cells) => {
      expect(meanOf(gridOf(grey, cells, 3))).toBeCloseTo(meanOf([...grey.data]));
      expect(transpose(transpose(grey)).data).toEqual(grey.data);
      const values = tilesOf(grey).flatMap(({ attributes, words }) => [...attributes, words]);
      expect(values.filter((value) => !Number.isFinite(value))).toEqual([]);
    }),
    { seed: 8, numRuns: 60 },
  );
});
