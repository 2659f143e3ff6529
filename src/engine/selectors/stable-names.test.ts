import { expect, test } from 'vitest';
import { stablePartOf } from './stable-names';

test.each([
  ['ad-slot', 'ad-slot'],
  ['leaderboard-728x90', 'leaderboard-728x90'],
  ['Header_root__x7Qk2', 'Header_root__'],
  ['div-gpt-ad-1612345678901-0', 'div-gpt-ad-'],
  ['css-1h2k9', ''],
  ['is-loaded', ''],
  ['md:w-1/2', ''],
  ['a{}b', ''],
])('the stable part of %s is "%s"', (name, part) => {
  expect(stablePartOf(name)).toBe(part);
});

test('a name too long to have been written is not looked at', () => {
  expect([stablePartOf('ad-'.repeat(10)), stablePartOf('ad-'.repeat(100_000))]).toEqual([
    'ad-'.repeat(10),
    '',
  ]);
});
