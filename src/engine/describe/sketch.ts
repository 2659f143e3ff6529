import { hashOf } from '../../common/hash';
import { ownerOf } from '../../common/site';
import { hostOf } from '../signals/addresses';
import { textOf, type Snapshot } from '../snapshot/snapshot';
import { SHOWN_PARTS } from '../snapshot/traits';
import { EMPTY_SKETCH } from './description';

const TEXT_LENGTH = 1000;

/**
 * A hash of what a block holds: its text, and the kinds of its parts with whom they come from or
 * lead to. One network's next ad has the same sketch; a photo or a video in its place has not.
 */
export function sketchOf(snapshot: Snapshot, root: number): number {
  const parts = new Set<string>();
  for (let node = root; node < snapshot.end[root]; node++) {
    if (snapshot.traits[node] & SHOWN_PARTS)
      parts.add(`${snapshot.tag[node]} ${ownerOf(hostOf(snapshot.address[node]))}`);
  }
  const held = textOf(snapshot, root, TEXT_LENGTH) + [...parts].sort().join();
  return held === '' ? EMPTY_SKETCH : hashOf(held) + 1;
}
