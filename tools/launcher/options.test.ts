import { expect, test } from 'vitest';
import { parseOptions } from './options';

test('defaults to Calm, in a window', () => {
  expect(parseOptions([])).toEqual({
    targets: [],
    level: 'calm',
    out: 'winnow-out',
    blocking: false,
    headless: false,
    help: false,
    markdown: false,
  });
});

test('reads flags on either side of the targets', () => {
  const args = ['--headless', 'a.html', '--level=focus', '--out', 'my out', '--', '--b.html'];
  expect(parseOptions(args)).toMatchObject({
    targets: ['a.html', '--b.html'],
    level: 'focus',
    out: 'my out',
    headless: true,
  });
});

test.each([
  ['--loud', 'Unknown option --loud.'],
  ['--level loud', '--level must be off, calm or focus, not "loud".'],
  ['--level', '--level needs a value.'],
  ['--out --headless', '--out needs a value.'],
  ['--headless=no', '--headless takes no value.'],
])('refuses %s', (args, message) => {
  expect(() => parseOptions(args.split(' '))).toThrow(message);
});
