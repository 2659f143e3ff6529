import { ofShare } from '../../src/engine/model/bytes';
import { cleanNoisyData } from '../../src/engine/signals/ndc';
import { termsOf } from '../../src/engine/signals/terms';
import type { Example } from './examples';

const THRESHOLD = 0.08;
const MIN_TERMS = 6;
const MAX_BLOCKS = 300;

type NoiseOf = (leaf: number) => number[];
const known = new WeakMap<Example, NoiseOf>();

/** Runs the Noisy Data Cleaner over a page's text blocks: 1 in a pattern, 2 noise, 0 too short to say. */
export function blockNoise(example: Example): NoiseOf {
  const cached = known.get(example);
  if (cached) return cached;
  const { page, leaves } = example.reading;
  const terms = leaves.node.map(() => new Set<number>());
  page.runs.forEach((text, run) =>
    termsOf(text, 200).forEach((term) => terms[leaves.ofRun[run]].add(term)),
  );
  const judged = terms
    .flatMap((own, leaf) => (own.size >= MIN_TERMS ? leaf : []))
    .slice(0, MAX_BLOCKS);
  const { noise, rest, noiseFraction } = cleanNoisyData(
    judged.map((leaf) => terms[leaf]),
    THRESHOLD,
  );
  const verdicts = new Uint8Array(leaves.count);
  for (const object of rest) verdicts[judged[object]] = 1;
  for (const object of noise) verdicts[judged[object]] = 2;
  const noiseOf: NoiseOf = (leaf) => [verdicts[leaf], ofShare(noiseFraction, 1) >> 4];
  known.set(example, noiseOf);
  return noiseOf;
}
