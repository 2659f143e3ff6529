import weights from './calm-weights.json';

/** Each kind of block has a regression of its own, since the same sign means more on one than on another. */
export const KINDS = ['slot', 'creative', 'card', 'share', 'signup', 'appeal'] as const;
export type Kind = (typeof KINDS)[number];

/** By name, each from 0 to 1. */
export type Signs = Record<string, boolean | number>;

/** The detector says which way a sign points, and training how far. */
export interface Evidence {
  kind: Kind;
  noise: Signs;
  content: Signs;
}

/** A logistic regression. The threshold is a logit. */
export interface Regression {
  bias: number;
  threshold: number;
  weights: Partial<Record<string, number>>;
}

export type CalmModel = Record<Kind, Regression>;

/** Whether a candidate is noise. Training passes one that takes notes. */
export type Weigh = (node: number, evidence: Evidence) => boolean;

export function logitOf({ noise, content }: Evidence, { bias, weights }: Regression): number {
  let logit = bias;
  for (const signs of [noise, content])
    for (const name in signs) logit += Number(signs[name]) * (weights[name] ?? 0);
  return logit;
}

export function weighBy(model: CalmModel): Weigh {
  return (_node, evidence) =>
    logitOf(evidence, model[evidence.kind]) >= model[evidence.kind].threshold;
}

export const shippedWeigh = weighBy(weights);

/** A count as a sign: 0 up to `from`, and 1 from `to` on. */
export function ramp(count: number, from: number, to: number): number {
  return Math.max(0, Math.min(1, (count - from) / (to - from)));
}
