import { expect, test } from 'vitest';
import { segment } from '../segment/structure';
import { analyse } from '../signals/page';
import parity from '../testing/parity.json';
import { sigmoid } from './bytes';
import { featureNames, FEATURE_VERSION } from './features';
import { decodeModel } from './model';
import { formOpinions } from './opinions';
import { predict } from './predict';
import { read } from './reading';
import { shippedModel } from './shipped';
import weights from './weights.json';

const page = analyse(parity.snapshot);
const reading = read(page, segment(page));

function expectClose(actual: ArrayLike<number>, expected: number[]) {
  expect(Array.from(actual)).toEqual(expected.map((value) => expect.closeTo(value, 3)));
}

test("the first stage gives the trainer's outputs", () => {
  const opinions = formOpinions(reading, shippedModel());
  expectClose(opinions.genres, parity.genres);
  expectClose(opinions.byBoth, parity.linear.map(sigmoid));
});

test("the whole model gives the trainer's outputs, from the snapshot on", () => {
  expect(Math.max(...parity.scores) - Math.min(...parity.scores)).toBeGreaterThan(0.9);
  expectClose(predict(reading, shippedModel()).scores, parity.scores);
});

test('a model for other features is refused', () => {
  expect(() => decodeModel({ ...weights, featureVersion: FEATURE_VERSION + 1 })).toThrow(
    'Train it again',
  );
});

test('the weights fit in 200 KB, and a feature index in a byte', () => {
  expect(JSON.stringify(weights).length).toBeLessThanOrEqual(200_000);
  expect(featureNames().length).toBeLessThanOrEqual(256);
});
