import { hashOf } from '../../common/hash';
import { sigmoid } from '../model/bytes';

const LEARNT_ROLES = ['refuse', 'settings', 'accept'] as const;
export type LearntRole = (typeof LEARNT_ROLES)[number];

export const BUCKETS = 8192;

/** A logistic regression for one role against the rest. */
export interface Regression {
  weights: Int8Array;
  scale: number;
  bias: number;
  /** The least probability at which the role is given. */
  threshold: number;
}

export interface ButtonModel {
  regressions: Record<LearntRole, Regression>;
  /** Hashes of the words of the refusals and acceptances that it learnt from. */
  answerWords: Set<number>;
}

/** As JSON holds it, with the weights in base64. */
export interface StoredModel {
  regressions: Record<LearntRole, Omit<Regression, 'weights'> & { weights: string }>;
  answerWords: number[];
}

export function byRole<Value>(make: (role: LearntRole) => Value): Record<LearntRole, Value> {
  return { refuse: make('refuse'), settings: make('settings'), accept: make('accept') };
}

export function decodeModel({ regressions, answerWords }: StoredModel): ButtonModel {
  return {
    regressions: byRole((role) => ({
      ...regressions[role],
      weights: Int8Array.from(atob(regressions[role].weights), (byte) => byte.charCodeAt(0)),
    })),
    answerWords: new Set(answerWords),
  };
}

/** The buckets of a normalised label's words, pairs of words, and runs of three to five letters. */
export function featuresOf(text: string): number[] {
  const words = text.split(' ');
  const tokens = words.flatMap((word, at) => [`=${word}`, `${words[at - 1] ?? ''}+${word}`]);
  const padded = ` ${text} `;
  for (let size = 3; size <= 5; size++)
    for (let at = 0; at + size <= padded.length; at++) tokens.push(padded.slice(at, at + size));
  return [...new Set(tokens.map((token) => (hashOf(token) >> 8) % BUCKETS))];
}

export function probabilityOf(features: number[], { weights, scale, bias }: Regression): number {
  const sum = features.reduce((total, feature) => total + weights[feature], 0);
  return sigmoid(bias + (scale * sum) / Math.sqrt(features.length));
}

/** The roles that pass their thresholds, for a normalised label. */
export function likelyRoles(text: string, { regressions }: ButtonModel): LearntRole[] {
  const features = featuresOf(text);
  return LEARNT_ROLES.filter(
    (role) => probabilityOf(features, regressions[role]) >= regressions[role].threshold,
  );
}
