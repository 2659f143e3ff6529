import { expect, test } from 'vitest';
import { KINDS, weighBy } from '../../src/engine/calm/weigh';
import { fitModel, type WeightedExample } from './fit';

// `label` marks noise and `byline` overrules it. `misleading` is offered as a sign of noise, but goes with content.
const evidenceOf = (kind: (typeof KINDS)[number], bits: number) => ({
  kind,
  noise: { label: bits % 2 === 1, misleading: bits % 2 === 0 },
  content: { byline: bits % 8 >= 6 },
});
const isNoise = (bits: number) => bits % 2 === 1 && bits % 8 < 6;
const examples = KINDS.flatMap((kind) =>
  Array.from({ length: 80 }, (_, bits): WeightedExample => ({
    isNoise: isNoise(bits),
    candidates: [evidenceOf(kind, bits)],
    source: '',
    weight: 1,
    fold: bits % 5,
    node: bits,
  })),
);

test('the fit tells noise from content, and no weight points against its sign', () => {
  const model = fitModel(examples);
  const weigh = weighBy(model);
  expect(examples.map(({ candidates }) => weigh(0, candidates[0]))).toEqual(
    examples.map((example) => example.isNoise),
  );
  expect(model.card.weights.misleading).toBe(0);
});
