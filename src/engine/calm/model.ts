import type { Forest } from '../model/forest';
import { decodeForest, type Encoded } from '../model/model';
import type { Linear } from './linear';
import { LINE_ROLES, MARKUP_ROLES, WORD_ROLES } from './roles';

/** In the order of their weights in `WEIGHTS_FILE`. */
export const LINEAR_SHAPES = {
  /** Whether words are those of noise. A mistake here hides a message, so it has the most room. */
  pitch: { classes: 2, buckets: 2 ** 20 },
  words: { classes: WORD_ROLES.length, buckets: 2 ** 15 },
  lines: { classes: LINE_ROLES.length, buckets: 2 ** 16 },
  markup: { classes: MARKUP_ROLES.length, buckets: 2 ** 16 },
};
export type LinearName = keyof typeof LINEAR_SHAPES;
export type LinearModels = Record<LinearName, Linear>;

export interface Forests {
  /** Picks the blocks that are worth measuring. */
  screen: Forest;
  /** Whether a measured block is noise. */
  noise: Forest;
  /** Which noise it is: a tree for each of `BLOCK_ROLES`, in turn. */
  role: Forest;
}

export interface CalmModel extends LinearModels, Forests {
  /** The names of a measured block's features, in order. */
  features: string[];
}

/** All but the linear models' weights, which are too many to parse at each start of the worker. */
export interface CalmModelFile extends Encoded<Forests> {
  features: string[];
  scales: Record<LinearName, number>;
}

/** In `public`. It holds signed bytes. */
export const WEIGHTS_FILE = 'calm-weights.bin';

export function decodeCalmModel(file: CalmModelFile, bytes: Int8Array): CalmModel {
  let end = 0;
  const next = (name: LinearName): Linear => {
    const { classes, buckets } = LINEAR_SHAPES[name];
    const weights = bytes.subarray(end, (end += (classes - 1) * buckets));
    return { classes, weights, scale: file.scales[name] };
  };
  return {
    pitch: next('pitch'),
    words: next('words'),
    lines: next('lines'),
    markup: next('markup'),
    screen: decodeForest(file.screen),
    noise: decodeForest(file.noise),
    role: decodeForest(file.role),
    features: file.features,
  };
}
