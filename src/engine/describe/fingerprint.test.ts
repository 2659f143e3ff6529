import { expect, test } from 'vitest';
import { placeOf } from './fingerprint';

test('a place ignores generated names and tells known ones apart', () => {
  const place = (names: string) =>
    placeOf([
      { tag: 'div', names },
      { tag: 'aside', names: '' },
    ]);
  expect(place('ad-top css-1q2w3e slot-xkqwea')).toBe(
    place('slot-93kd1 css-zz81 ad-top is-loaded'),
  );
  expect(place('ad-top')).not.toBe(place('ad-bottom'));
});
