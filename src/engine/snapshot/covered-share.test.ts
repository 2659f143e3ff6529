import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coveredShare } from './covered-share';

test('the share is that of the pixels which any box covers', () => {
  const [corner, side] = [fc.integer({ min: -5, max: 25 }), fc.nat(25)];
  const boxes = fc.array(fc.record({ left: corner, top: corner, width: side, height: side }));
  fc.assert(
    fc.property(boxes, (all) => {
      const pixels = Array.from({ length: 400 }, (_, at) => [at % 20, Math.floor(at / 20)]);
      const covered = pixels.filter(([x, y]) =>
        all.some(
          ({ left, top, width, height }) =>
            x >= left && x < left + width && y >= top && y < top + height,
        ),
      );
      expect(coveredShare(all, { width: 20, height: 20 })).toBe(covered.length / 400);
    }),
    { seed: 1 },
  );
});

test('a page of no size has an unknown share', () => {
  expect(coveredShare([], { width: 0, height: 0 })).toBeNull();
});
