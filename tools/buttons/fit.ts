import { hashOf } from '../../src/common/hash';
import {
  BUCKETS,
  byRole,
  featuresOf,
  probabilityOf,
  type ButtonModel,
  type LearntRole,
  type Regression,
} from '../../src/engine/buttons/model';
import { normalise } from '../../src/engine/buttons/normalise';
import { canHaveRole, commits } from '../../src/engine/buttons/vetoes';
import { sigmoid } from '../../src/engine/model/bytes';
import { seededRandom } from '../../src/engine/pixels/statistics';
import { fifthOf, ROLE_OF_LABEL, type Example } from './examples';

const EPOCHS = 20;
const RATE = 2;
const PRECISION: Record<LearntRole, number> = { refuse: 0.97, settings: 0.93, accept: 0.9 };
const LEAST_THRESHOLD = 0.4;

interface Row {
  text: string;
  features: number[];
  role: LearntRole | 'other';
  fold: number;
}

function rowOf(example: Example): Row {
  const text = normalise(example.text);
  const role = ROLE_OF_LABEL[example.label];
  return { text, features: featuresOf(text), role, fold: fifthOf(example) };
}

/** Stochastic gradient descent with a falling rate, and then a byte to a weight. */
function fitRegression(rows: Row[], role: LearntRole): Regression {
  const random = seededRandom(1);
  const weights = new Float64Array(BUCKETS);
  const steps = EPOCHS * rows.length;
  let bias = 0;
  for (let step = 0; step < steps; step++) {
    const row = rows[Math.floor(random() * rows.length)];
    const value = 1 / Math.sqrt(row.features.length);
    const sum = row.features.reduce((total, feature) => total + weights[feature], 0);
    const error = Number(row.role === role) - sigmoid(bias + value * sum);
    const change = RATE * (1 - step / steps) * error;
    for (const feature of row.features) weights[feature] += change * value;
    bias += change / 20;
  }
  const scale = Number((Math.max(...weights.map(Math.abs)) / 127).toFixed(5));
  return {
    weights: Int8Array.from(weights, (weight) => Math.round(weight / scale)),
    scale,
    bias: Number(bias.toFixed(3)),
    threshold: LEAST_THRESHOLD,
  };
}

/** The lowest that keeps the role's precision past the vetoes, each fold scored by the others' fit. */
function chooseThreshold(rows: Row[], role: LearntRole): number {
  const scored = [...new Set(rows.map((row) => row.fold))].flatMap((fold) => {
    const others = rows.filter((row) => row.fold !== fold);
    const regression = fitRegression(others, role);
    return rows
      .filter((row) => row.fold === fold && canHaveRole(row.text, role))
      .map((row) => ({ score: probabilityOf(row.features, regression), hit: row.role === role }));
  });
  for (let percent = 100 * LEAST_THRESHOLD; percent < 100; percent++) {
    const passed = scored.filter(({ score }) => score >= percent / 100);
    if (passed.filter(({ hit }) => hit).length >= PRECISION[role] * passed.length)
      return percent / 100;
  }
  throw new Error(`No threshold gives "${role}" a precision of ${PRECISION[role]}.`);
}

export function fitModel(examples: Example[]): ButtonModel {
  // The data labels "reject and subscribe" both ways. A veto settles it, so it is left out.
  const rows = examples.map(rowOf).filter((row) => row.text && !commits(row.text));
  return {
    regressions: byRole((role) => ({
      ...fitRegression(rows, role),
      threshold: chooseThreshold(rows, role),
    })),
    answerWords: new Set(
      rows
        .filter((row) => row.role === 'refuse' || row.role === 'accept')
        .flatMap((row) => row.text.split(' ').map(hashOf)),
    ),
  };
}
