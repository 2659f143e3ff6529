import { expect, test } from 'vitest';
import { findAlike } from '../../engine/pixels/look';
import { blots } from '../../engine/testing/pictures';
import stored from '../../engine/testing/pictures-v1.json';
import { addPattern, MAX_PATTERNS, parsePatterns } from './pattern';

test('a pattern stored in version 1 opens whole, and still matches its picture', () => {
  const patterns = parsePatterns(stored);
  expect(patterns).toEqual(stored.patterns);
  expect(findAlike(blots(1, 300, 150), 2, patterns)).toEqual(patterns);
});

test('a twin is replaced, and a full list says so', () => {
  const [pattern] = parsePatterns(stored);
  expect(addPattern([pattern], { ...pattern, id: 'twin' })).toMatchObject([{ id: 'twin' }]);
  const full = Array.from({ length: MAX_PATTERNS }, (_, at) => ({
    ...pattern,
    id: String(at),
    look: { ...pattern.look, aspect: 3 + at },
  }));
  expect(() => addPattern(full, pattern)).toThrow('Forget one first');
});
