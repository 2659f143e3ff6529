import {
  KINDS,
  logitOf,
  type CalmModel,
  type Evidence,
  type Kind,
  type Regression,
} from '../../src/engine/calm/weigh';
import { sigmoid } from '../../src/engine/model/bytes';
import type { Example } from './examples';

export interface WeightedExample extends Example {
  weight: number;
  /** `null` for a written page, which every fit sees. */
  fold: number | null;
  /** A second copy of another example, so no part of a score. */
  isScrambled?: boolean;
}

/** The pull of each weight towards `PRIOR`, in its sign's direction. */
const PENALTY = 0.4;
const PRIOR = 1;
const ROUNDS = 4;
const SWEEPS = 60;
/** In blocks of noise that are left. */
const COST_OF_HIDING_CONTENT = 5;
const THRESHOLDS = Array.from({ length: 13 }, (_, step) => step / 4);

function signsOf({ noise, content }: Evidence): [string, number][] {
  return Object.entries({ ...noise, ...content }).map(([name, value]) => [name, Number(value)]);
}

export function scoreOf({ candidates }: Example, regression: Regression): number {
  return Math.max(...candidates.map((evidence) => logitOf(evidence, regression)));
}

/** Newton steps on one weight at a time, none of which may cross zero. */
function descend(
  examples: WeightedExample[],
  regression: Regression,
  directions: Map<string, number>,
): void {
  const columns = new Map([...directions.keys()].map((name) => [name, [] as [number, number][]]));
  const logits = examples.map((example, row) => {
    const score = scoreOf(example, regression);
    const best = example.candidates.find(
      (evidence) => logitOf(evidence, regression) === score,
    ) as Evidence;
    for (const [name, value] of signsOf(best))
      if (value !== 0) columns.get(name)?.push([row, value]);
    return score;
  });
  const step = (column: [number, number][], weight: number, direction: number): number => {
    let [slope, curve] = [direction ? PENALTY * (weight - direction * PRIOR) : 0, PENALTY];
    for (const [row, value] of column) {
      const chance = sigmoid(logits[row]);
      slope += examples[row].weight * (chance - Number(examples[row].isNoise)) * value;
      curve += examples[row].weight * chance * (1 - chance) * value * value;
    }
    const moved = weight - Math.max(-1, Math.min(1, slope / curve));
    const next = moved * direction < 0 ? 0 : moved;
    for (const [row, value] of column) logits[row] += (next - weight) * value;
    return next;
  };
  const all = examples.map((_, row): [number, number] => [row, 1]);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    regression.bias = step(all, regression.bias, 0);
    for (const [name, column] of columns)
      regression.weights[name] = step(
        column,
        regression.weights[name] ?? 0,
        directions.get(name) ?? 0,
      );
  }
}

/** Each round takes, for each block that goes, the candidate that the last round scored highest. */
function fitRegression(examples: WeightedExample[]): Regression {
  const { noise, content } = examples[0].candidates[0];
  const directions = new Map([
    ...Object.keys(noise).map((name) => [name, 1] as const),
    ...Object.keys(content).map((name) => [name, -1] as const),
  ]);
  const regression: Regression = { bias: 0, threshold: 0, weights: Object.fromEntries(directions) };
  for (let round = 0; round < ROUNDS; round++) descend(examples, regression, directions);
  return regression;
}

/** The cheapest, from even odds up, when each fold is scored by the others' fit. */
function chooseThreshold(examples: WeightedExample[]): number {
  const folds = [...new Set(examples.flatMap(({ fold }) => fold ?? []))];
  const scored = folds.flatMap((held) => {
    const regression = fitRegression(examples.filter(({ fold }) => fold !== held));
    return examples
      .filter(({ fold }) => fold === held || fold === null)
      .map((example) => ({
        isNoise: example.isNoise,
        weight: example.fold === null ? example.weight / folds.length : example.weight,
        score: scoreOf(example, regression),
      }));
  });
  const costAt = (threshold: number): number =>
    scored
      .filter(({ isNoise, score }) => isNoise !== score >= threshold)
      .reduce(
        (sum, { isNoise, weight }) => sum + weight * (isNoise ? 1 : COST_OF_HIDING_CONTENT),
        0,
      );
  return THRESHOLDS.reduce((best, threshold) =>
    costAt(threshold) <= costAt(best) ? threshold : best,
  );
}

export function ofKind<Some extends Example>(examples: Some[], kind: Kind): Some[] {
  return examples.filter(({ candidates }) => candidates[0].kind === kind);
}

export function fitModel(examples: WeightedExample[]): CalmModel {
  const round = (value = 0): number => Number(value.toFixed(2));
  const entries = KINDS.map((kind) => {
    const { bias, weights } = fitRegression(ofKind(examples, kind));
    const rounded = Object.entries(weights).map(([name, weight]) => [name, round(weight)] as const);
    return [
      kind,
      {
        bias: round(bias),
        threshold: chooseThreshold(ofKind(examples, kind)),
        weights: Object.fromEntries(rounded),
      },
    ];
  });
  return Object.fromEntries(entries) as CalmModel;
}
