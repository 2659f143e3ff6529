import { expect, test } from 'vitest';
import { gramsOf } from '../../src/engine/calm/features/grams';
import { tokensOfCues } from '../../src/engine/calm/features/words';
import { logitsOf, sumOf } from '../../src/engine/calm/linear';
import { fitLinear } from './fit-linear';

test('the product reads the classes that the trainer fitted', () => {
  const texts = ['the tide came in', 'join our list', 'we use cookies'];
  const examples = texts.map((text, at) => ({
    tokens: Int32Array.from(gramsOf(text, false)),
    cues: 'line',
    right: [at],
    weight: 1,
    fold: null,
  }));
  const model = fitLinear(examples, {
    classes: 3,
    buckets: 256,
    epochs: 20,
    rate: 0.1,
    dropout: 0.1,
  });
  const classOf = (text: string) => {
    const logits = logitsOf(
      model,
      [sumOf(model, gramsOf(text, false))],
      sumOf(model, tokensOfCues('line')),
    );
    return logits.indexOf(Math.max(...logits));
  };
  expect(['the tides', 'joining lists', 'cookie use'].map(classOf)).toEqual([0, 1, 2]);
});
