import { ofLogit, sigmoid } from '../model/bytes';
import { sumTrees, treeCount, type Forest } from '../model/forest';
import type { Block } from './blocks';
import { measuredFeatures, type Look } from './features/measured';
import type { Reading } from './features/reading';
import { meaningOf, unmeasuredFeatures } from './features/unmeasured';
import { likeliest } from './features/words';
import type { CalmModel } from './model';
import { BLOCK_ROLES, type NoiseRole } from './roles';

/** A block with its features. Those that need measuring come last. */
export interface Candidate extends Block {
  row: Uint8Array;
  unmeasured: number;
}

/** Below this chance a block is not measured. */
export const MIN_SCREEN_CHANCE = 0.02;
const NAGS_IN_FLOW = ['newsletter', 'join', 'donate', 'app', 'promo', 'survey', 'follow'] as const;

export function logitOf(forest: Forest, row: Uint8Array): number {
  return sumTrees(forest, row, 0, treeCount(forest), 1);
}

/** `null` for a block that is surely content, unless it is `wanted` anyway. */
export function screen(
  reading: Reading,
  model: CalmModel,
  block: Block,
  isWanted: boolean,
): Candidate | null {
  const features = unmeasuredFeatures(reading, block);
  const row = new Uint8Array(model.features.length);
  row.set(features);
  const logit = logitOf(model.screen, row);
  row[features.length] = ofLogit(logit);
  const isLikely = sigmoid(logit) >= MIN_SCREEN_CHANCE;
  return isLikely || isWanted ? { ...block, row, unmeasured: features.length } : null;
}

export function chanceOfNoise(
  reading: Reading,
  model: CalmModel,
  candidate: Candidate,
  look: Look,
): number {
  const { row, unmeasured } = candidate;
  row.set(Object.values(measuredFeatures(reading, candidate, look)), unmeasured + 1);
  return sigmoid(logitOf(model.noise, row));
}

export function roleOf(
  reading: Reading,
  { role: forest }: CalmModel,
  { row, outer }: Candidate,
): NoiseRole {
  const scores = BLOCK_ROLES.map((_, index) =>
    sumTrees(forest, row, index, treeCount(forest), BLOCK_ROLES.length),
  );
  const role = BLOCK_ROLES[scores.indexOf(Math.max(...scores))];
  if (role !== 'nag') return role;
  const meaning = meaningOf(reading, outer);
  return meaning ? likeliest(meaning, NAGS_IN_FLOW) : 'promo';
}
