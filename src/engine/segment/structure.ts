import type { Page } from '../signals/page';
import { findRepetition, type Repetition } from '../signals/repetition';
import type { Work } from '../slices';
import { findBlocks } from './blocks';
import { findLeaves, type Leaves } from './leaves';

export interface Structure {
  leaves: Leaves;
  repetition: Repetition;
  /** Each node's block, as that block's root. */
  blockOf: Int32Array;
}

export function* segment(page: Page): Work<Structure> {
  const leaves = yield* findLeaves(page);
  const repetition = yield* findRepetition(page);
  return { leaves, repetition, blockOf: yield* findBlocks(page, leaves, repetition) };
}
