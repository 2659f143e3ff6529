import { sumOverLeaves } from '../segment/leaves';
import type { Structure } from '../segment/structure';
import { linkDensity } from '../signals/density';
import { CHROME, Hint } from '../signals/names';
import type { Page } from '../signals/page';
import { contains } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';

const NOISY =
  CHROME |
  Hint.Related |
  Hint.Comments |
  Hint.Consent |
  Hint.Newsletter |
  Hint.Share |
  Hint.Ad |
  Hint.Overlay;
const SENTENCE_WORDS = 10;

/** Marks what lies in a part named as noise. A name on most of the page's prose is a wrapper's. */
function findNamedNoise(page: Page, structure: Structure): Uint8Array {
  const prose = (node: number): number => page.words[node] - page.linkWords[node];
  const noisy = new Uint8Array(page.size);
  const { bestRegion, recordWords } = structure.repetition;
  const isThread = bestRegion >= 0 && recordWords[bestRegion] > 0.6 * page.words[0];
  const mask = isThread ? NOISY & ~Hint.Comments : NOISY;
  for (let node = 1; node < page.size; node++) {
    const isWrapper =
      prose(node) > 0.5 * prose(0) ||
      (page.traitsBelow[node] & Trait.Title && prose(node) > 0.1 * prose(0));
    noisy[node] = noisy[page.parent[node]] || (page.hints[node] & mask && !isWrapper) ? 1 : 0;
  }
  return noisy;
}

/**
 * How likely each leaf is to be content, from density, repetition and semantics alone. The main
 * part is the subtree whose prose most outweighs its links and named noise.
 */
export function scoreByHeuristics(page: Page, structure: Structure): Float32Array {
  const { leaves, blockOf, repetition } = structure;
  const noisy = findNamedNoise(page, structure);
  const { bestRegion } = repetition;
  const isListing =
    bestRegion >= 0 && !noisy[bestRegion] && page.words[bestRegion] > 0.3 * page.words[0];
  const isListed = (node: number): boolean => isListing && contains(page, bestRegion, node);

  const worth = sumOverLeaves(page, leaves, (leaf) => {
    const node = leaves.node[leaf];
    const words = leaves.words[leaf];
    if (noisy[node]) return -words / 2;
    if (isListed(node)) return words;
    const prose = words - leaves.linkWords[leaf];
    return (prose >= SENTENCE_WORDS ? prose : 0) - leaves.linkWords[leaf];
  });
  let main = 0;
  for (let node = 1; node < page.size; node++) if (worth[node] >= worth[main]) main = node;

  const scores = new Float32Array(leaves.count);
  for (let leaf = 0; leaf < leaves.count; leaf++) {
    const node = leaves.node[leaf];
    const isMenu =
      !isListed(node) && linkDensity(page, blockOf[node]) > 0.7 && page.links[blockOf[node]] > 2;
    if (!contains(page, main, node)) scores[leaf] = noisy[node] ? 0 : 0.2;
    else scores[leaf] = noisy[node] ? 0.1 : isMenu ? 0.3 : 0.9;
  }
  return scores;
}
