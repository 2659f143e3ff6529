import type { Model } from '../model/model';
import { predict } from '../model/predict';
import { read } from '../model/reading';
import { sumOverLeaves } from '../segment/leaves';
import { segment } from '../segment/structure';
import { linkDensity, textDensity } from '../signals/density';
import type { Page } from '../signals/page';
import { contains } from '../snapshot/snapshot';

/** What the X-ray shows of a block. */
export interface BlockSignals {
  node: number;
  words: number;
  linkDensity: number;
  textDensity: number;
  /** The most siblings of one pattern that it holds, or is one of. */
  repeats: number;
  /** The model's probability that its words are content; `null` if it has none. */
  content: number | null;
}

const MAX_KEPT_BLOCKS = 500;

/** The signals of the `removed` nodes, and of the blocks that make up the rest of the page. */
export function inspectBlocks(page: Page, removed: number[], model: Model): BlockSignals[] {
  const reading = read(page, segment(page));
  const { leaves, repetition, blockOf } = reading;
  const { scores } = predict(reading, model);
  const scored = sumOverLeaves(page, leaves, (leaf) => scores[leaf] * leaves.words[leaf]);
  const kept: number[] = [];
  for (let node = 0; node < page.size;) {
    const isWhole = node + 1 === page.end[node] || blockOf[node + 1] === blockOf[node];
    const isBlock = isWhole && !removed.some((other) => contains(page, node, other));
    if (isBlock && page.words[node] + page.media[node] > 0) kept.push(node);
    node = isBlock || removed.includes(node) ? page.end[node] : node + 1;
  }
  const largest = kept.sort((a, b) => page.words[b] - page.words[a]).slice(0, MAX_KEPT_BLOCKS);
  return [...removed, ...largest]
    .sort((a, b) => a - b)
    .map((node) => ({
      node,
      words: Math.round(page.words[node]),
      linkDensity: linkDensity(page, node),
      textDensity: textDensity(page, node),
      repeats: repetition.records
        .subarray(node, page.end[node])
        .reduce((most, records) => Math.max(most, records), repetition.repeats[node]),
      content: page.words[node] > 0 ? scored[node] / page.words[node] : null,
    }));
}
