import { tokensOfCues } from '../../src/engine/calm/features/words';
import { bucketOf, shareOfToken, softmax, type Linear } from '../../src/engine/calm/linear';
import { Random } from './random';

export interface LinearExample {
  tokens: Int32Array;
  cues: string;
  /** The classes that would be right. Where a label is vague, there are several. */
  right: number[];
  weight: number;
  /** `null` for one that every fit learns from. */
  fold: number | null;
}

export interface LinearOptions {
  classes: number;
  buckets: number;
  epochs: number;
  rate: number;
  /** The share of an example's tokens that each step leaves out, so that no single word decides. */
  dropout: number;
}

/** A smaller error is not worth the time that its update takes. */
const MIN_ERROR = 0.002;
/** Damps the first steps of a rare token. */
const PRIOR_GRADIENT = 0.05;
const [LEAST_PACE, PACE_OF_CUES] = [0.3, 2];

function quantised(weights: Float32Array, classes: number): Linear {
  // A few cues weigh far more than any word, and would leave the words no precision.
  const sample = weights
    .filter((_, at) => at % 7 === 0)
    .map(Math.abs)
    .sort();
  const scale = (4 * sample[Math.floor(0.999 * sample.length)]) / 127;
  const bytes = Int8Array.from(weights, (own) =>
    Math.max(-127, Math.min(127, Math.round(own / scale))),
  );
  return { classes, weights: bytes, scale };
}

/** A token that leans to one side learns faster, as in Wang and Manning's NBSVM. */
function leaningsOf(examples: LinearExample[], buckets: number): Float32Array {
  const counts = [new Float32Array(buckets).fill(1), new Float32Array(buckets).fill(1)];
  for (const { tokens, right, weight } of examples) {
    const side = counts[Number(!right.includes(0))];
    for (const token of tokens) side[bucketOf(token, buckets)] += weight;
  }
  const [first, rest] = counts.map((side) => side.reduce((sum, count) => sum + count));
  return counts[0].map(
    (count, at) => LEAST_PACE + Math.abs(Math.log((count * rest) / (counts[1][at] * first))),
  );
}

/** Multinomial logistic regression by AdaGrad, on exactly the hashed rows that the product reads. */
export function fitLinear(examples: LinearExample[], options: LinearOptions): Linear {
  const { classes, buckets, epochs, rate, dropout } = options;
  const random = new Random('linear');
  const columns = classes - 1;
  const weights = new Float32Array(buckets * columns);
  const squares = new Float32Array(buckets * columns).fill(PRIOR_GRADIENT);
  const pace = classes === 2 ? leaningsOf(examples, buckets) : new Float32Array(buckets).fill(1);
  for (const cue of tokensOfCues([...new Set(examples.map(({ cues }) => cues))].join(' ')))
    pace[bucketOf(cue, buckets)] = PACE_OF_CUES;
  const errors = Array<number>(classes);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { tokens, cues, right, weight } of random.shuffled(examples)) {
      const rows: number[] = [];
      for (const token of tokens) if (random.next() >= dropout) rows.push(bucketOf(token, buckets));
      const [kept, share] = [rows.length, shareOfToken(tokens.length) / (1 - dropout)];
      for (const cue of tokensOfCues(cues)) rows.push(bucketOf(cue, buckets));
      errors.fill(0);
      for (let at = 0; at < rows.length; at++) {
        const [row, value] = [rows[at] * columns - 1, at < kept ? share : 1];
        for (let own = 1; own < classes; own++) errors[own] += value * weights[row + own];
      }
      softmax(errors);
      const total = right.reduce((sum, own) => sum + errors[own] + 1e-12, 0);
      for (const own of right) errors[own] -= (errors[own] + 1e-12) / total;
      for (let own = 1; own < classes; own++) {
        if (Math.abs(errors[own]) < MIN_ERROR) continue;
        for (let at = 0; at < rows.length; at++) {
          const [place, gradient] = [
            rows[at] * columns - 1 + own,
            weight * errors[own] * (at < kept ? share : 1),
          ];
          squares[place] += gradient * gradient;
          weights[place] -= (rate * pace[rows[at]] * gradient) / Math.sqrt(squares[place]);
        }
      }
    }
  }
  return quantised(weights, classes);
}
