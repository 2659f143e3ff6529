import { excerptOf } from '../../engine/describe/excerpt';
import { nameOf } from '../../engine/describe/name';
import { countText } from '../../engine/signals/text';
import { decode } from '../../engine/snapshot/decode';
import type { Snapshot } from '../../engine/snapshot/snapshot';
import { bareMeta } from './page-meta';
import { TreeReader } from './read-tree';

export interface Counts {
  elements: number;
  words: number;
}

function countsOf({ tag, runs }: Snapshot): Counts {
  const words = countText(runs).words.reduce((sum, count) => sum + count, 0);
  return { elements: tag.length, words: Math.round(words) };
}

/** What an element holds at this moment. It needs no worker. */
export function contentsOf(element: Element): Counts & { excerpt: string; name: string } {
  const snapshot = decode(new TreeReader(element).readUpTo(Infinity).tokens, bareMeta());
  const name = nameOf(snapshot, location.hostname);
  return { ...countsOf(snapshot), excerpt: excerptOf(snapshot, 0), name };
}

export async function countPage(): Promise<Counts> {
  const { tokens } = await new TreeReader(document.documentElement).readAll();
  return countsOf(decode(tokens, bareMeta()));
}
