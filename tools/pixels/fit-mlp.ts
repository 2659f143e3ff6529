import { activationsOf, probabilityFrom, type Mlp } from '../../src/engine/pixels/mlp';
import { deviationOf, meanOf } from '../../src/engine/pixels/statistics';
import { Dice } from './draw/dice';

export interface Row {
  attributes: number[];
  isText: boolean;
}

const UNITS = 24;
const STEPS = 600_000;
const FIRST_RATE = 0.01;
const DECAY = 0.0003;

function descend(weights: number[], inputs: number[], error: number, rate: number): void {
  for (let at = 0; at < inputs.length; at++)
    weights[at] -= rate * (error * inputs[at] + DECAY * weights[at]);
  weights[inputs.length] -= rate * error;
}

/** Seeded stochastic gradient descent on the log loss, over the first `width` attributes. */
export function fitMlp(rows: Row[], width: number): Mlp {
  const columns = Array.from({ length: width }, (_, at) => {
    const values = rows.map(({ attributes }) => attributes[at]);
    return { mean: meanOf(values), deviation: deviationOf(values) || 1 };
  });
  const scaled = rows.map(({ attributes, isText }) => ({
    inputs: columns.map(({ mean, deviation }, at) => (attributes[at] - mean) / deviation),
    isText,
  }));
  const dice = new Dice(1);
  const unit = (inputs: number): number[] =>
    Array.from({ length: inputs + 1 }, () => dice.between(-1, 1) / Math.sqrt(inputs));
  const mlp = { hidden: Array.from({ length: UNITS }, () => unit(width)), output: unit(UNITS) };
  for (let step = 0; step < STEPS; step++) {
    const { inputs, isText } = dice.pick(scaled);
    const rate = FIRST_RATE * (1 - step / STEPS);
    const activations = activationsOf(mlp, inputs);
    const error = probabilityFrom(mlp, activations) - Number(isText);
    activations.forEach((activation, at) => {
      if (activation > 0) descend(mlp.hidden[at], inputs, error * mlp.output[at], rate);
    });
    descend(mlp.output, activations, error, rate);
  }
  // The scaling is folded into the weights, so that the product has none to do.
  const hidden = mlp.hidden.map((weights) => {
    const own = columns.map(({ deviation }, at) => weights[at] / deviation);
    return [
      ...own,
      own.reduce((bias, weight, at) => bias - weight * columns[at].mean, weights[width]),
    ];
  });
  return { hidden, output: mlp.output };
}
