import type { Page } from '../signals/page';
import { findRepetition, type Repetition } from '../signals/repetition';
import { findBlocks } from './blocks';
import { findLeaves, type Leaves } from './leaves';

export interface Structure {
  leaves: Leaves;
  repetition: Repetition;
  /** Each node's block, as that block's root. */
  blockOf: Int32Array;
}

export function segment(page: Page): Structure {
  const leaves = findLeaves(page);
  const repetition = findRepetition(page);
  return { leaves, repetition, blockOf: findBlocks(page, leaves, repetition) };
}
