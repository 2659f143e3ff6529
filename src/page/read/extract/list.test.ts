// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { markerOf } from './list';

test.each([
  [2, 'lower-alpha', 'b'],
  [26, 'upper-latin', 'Z'],
  [28, 'lower-alpha', 'ab'],
  [25, 'lower-greek', 'αα'],
  [4, 'lower-roman', 'iv'],
  [1994, 'upper-roman', 'MCMXCIV'],
  [4000, 'upper-roman', '4000'],
  [0, 'lower-alpha', '0'],
  [3, 'decimal', '3'],
])('item %i of a %s list is marked %s', (number, style, marker) => {
  expect(markerOf(number, style)).toBe(marker);
});
