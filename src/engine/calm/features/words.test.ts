import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CALM_MODEL } from '../../testing/calm-model';
import { gramsOf } from './grams';
import { WordReader, type Text } from './words';

const texts = fc.array(fc.tuple(fc.string({ unit: 'grapheme' }), fc.boolean()), { maxLength: 6 });

test('any texts give chances that add up to one, in any order', () => {
  const reader = new WordReader(CALM_MODEL);
  fc.assert(
    fc.property(texts, (own: Text[]) => {
      const meaning = reader.read(own, 'block');
      expect(meaning.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
      expect(new WordReader(CALM_MODEL).read(own.toReversed(), 'block')).toEqual(meaning);
    }),
    { seed: 5 },
  );
});

test('case, spacing, unseen characters and the value of a number change nothing', () => {
  expect(gramsOf(' SPON\u200dsored:  20% off! ', false)).toEqual(
    gramsOf('Sponsored 5 % off', false),
  );
});
