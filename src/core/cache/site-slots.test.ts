import { expect, test } from 'vitest';
import { placeOf } from './fingerprint';
import { MAX_SLOTS_PER_SITE } from './limits';
import { NO_SLOTS, recordSeen, recordUse } from './site-slots';

test('a visit counts once, however often it is reported', () => {
  const once = recordSeen(NO_SLOTS, ['a.0'], 'first', 1);
  expect(recordSeen(once, ['a.0'], 'first', 2)).toEqual(once);
  expect(recordSeen(once, ['a.0'], 'second', 3).slots).toMatchObject([
    { seen: 2, firstSeen: 1, lastSeen: 3, lastUsed: null },
  ]);
});

test('a full site drops its least recent slot', () => {
  const all = Array.from({ length: MAX_SLOTS_PER_SITE }, (_, index) => `a.${index}`);
  const used = recordUse(recordSeen(NO_SLOTS, all, 'first', 1), 'a.0', 2);
  const kept = recordSeen(used, ['b.0'], 'second', 3).slots.map(({ fingerprint }) => fingerprint);
  expect(kept).toHaveLength(MAX_SLOTS_PER_SITE);
  expect(kept.slice(0, 2)).toEqual(['b.0', 'a.0']);
  expect(kept).not.toContain('a.1');
});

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
