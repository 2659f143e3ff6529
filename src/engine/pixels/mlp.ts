import { sigmoid } from '../model/bytes';

/** One hidden layer of rectified units. Each unit's last weight is its bias. */
export interface Mlp {
  hidden: number[][];
  output: number[];
}

function weigh(weights: number[], inputs: number[]): number {
  let sum = weights[weights.length - 1];
  for (let at = 0; at < weights.length - 1; at++) sum += weights[at] * inputs[at];
  return sum;
}

export function activationsOf({ hidden }: Mlp, inputs: number[]): number[] {
  return hidden.map((weights) => Math.max(0, weigh(weights, inputs)));
}

export function probabilityFrom({ output }: Mlp, activations: number[]): number {
  return sigmoid(weigh(output, activations));
}
