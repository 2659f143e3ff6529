import { expect, test } from 'vitest';
import { urlGrams } from './address-tokens';

test('a URL becomes letter 4-grams, without its scheme or single letters', () => {
  expect(urlGrams('HTTPS://cs.Forums.io/t/12ab')).toEqual([
    'cs',
    'foru',
    'orum',
    'rums',
    'io',
    'ab',
  ]);
});
