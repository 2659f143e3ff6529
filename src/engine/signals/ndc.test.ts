import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanNoisyData } from './ndc';

function noiseByBruteForce(objects: Set<number>[], threshold: number) {
  const isPattern = (...three: Set<number>[]) =>
    new Set(three).size === 3 &&
    [...three[0]].filter((term) => three.every((terms) => terms.has(term))).length /
      Math.max(...three.map(({ size }) => size)) >=
      threshold;
  return objects.flatMap((first, index) =>
    objects.some((second) => objects.some((third) => isPattern(first, second, third))) ? [] : index,
  );
}

test('an object in no pattern is noise', () => {
  const objects = [
    [1, 2, 3],
    [1, 2, 4],
    [1, 2, 5],
    [3, 8, 9],
  ].map((terms) => new Set(terms));
  expect(cleanNoisyData(objects, 0.5)).toEqual({
    noise: [3],
    rest: [0, 1, 2],
    noiseFraction: 0.25,
  });
});

test('pruning by pairs finds what the cubic search finds', () => {
  const objects = fc.array(
    fc.array(fc.nat(9), { maxLength: 6 }).map((terms) => new Set(terms)),
    { maxLength: 12 },
  );
  fc.assert(
    fc.property(objects, fc.constantFrom(0.2, 0.4, 0.6), (sets, threshold) => {
      expect(cleanNoisyData(sets, threshold).noise).toEqual(noiseByBruteForce(sets, threshold));
    }),
    { seed: 1, numRuns: 300 },
  );
});
