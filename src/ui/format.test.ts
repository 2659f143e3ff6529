import { expect, it } from 'vitest';
import { formatBytes, formatCount, formatMilliseconds, formatShare } from './format';

it('never rounds a small share to nothing', () => {
  expect([0, 0.0004, 0.234, 1].map((share) => formatShare(share, 'en'))).toEqual([
    '0%',
    '0.04%',
    '23%',
    '100%',
  ]);
});

it('picks a unit for bytes', () => {
  expect([999, 1500, 250_400, 3_200_000].map((bytes) => formatBytes(bytes, 'en'))).toEqual([
    '999 bytes',
    '1.5 kB',
    '250 kB',
    '3.2 MB',
  ]);
});

it('follows the locale', () => {
  expect(formatCount(12_345.6, 'de')).toBe('12.346');
  expect(formatMilliseconds(0.34, 'en')).toBe('0.3 ms');
});
