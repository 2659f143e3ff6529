import { mix } from '../hash';
import type { Prediction } from '../model/predict';
import type { Reading } from '../model/reading';
import { Hint } from '../signals/names';
import { inSlices, type Work } from '../slices';

const PAGES_OF_RECORDS = new Set(['forum', 'listing', 'collection']);

/** Per leaf, the mean score of the leaves that are marked up as it is. */
function* scoreByKin(
  { page, leaves, wording }: Reading,
  scores: Float32Array,
): Work<(leaf: number) => number> {
  const kin = new Map<number, { words: number; content: number }>();
  const keyOf = (leaf: number): number => {
    let key = 0;
    for (
      let node = leaves.node[leaf], level = 0;
      node >= 0 && level < 3;
      node = page.parent[node], level++
    )
      key = mix(key, wording.kind[node] ^ (page.tokens[node][0] ?? 0));
    return mix(key, page.depth[leaves.node[leaf]]);
  };
  yield* inSlices(leaves.count, (from, to) => {
    for (let leaf = from; leaf < to; leaf++) {
      const key = keyOf(leaf);
      const { words = 0, content = 0 } = kin.get(key) ?? {};
      kin.set(key, {
        words: words + leaves.words[leaf],
        content: content + leaves.words[leaf] * scores[leaf],
      });
    }
  });
  return (leaf) => {
    const { words = 0, content = 0 } = kin.get(keyOf(leaf)) ?? {};
    return content / (words || 1);
  };
}

/**
 * Two things that the model, judging leaf by leaf, gets wrong. It trusts prose so far that a short
 * page's copyright line outweighs its markup, and it doubts a one-line post among long ones.
 */
export function* adjustScores(reading: Reading, { scores, genre }: Prediction): Work<Float32Array> {
  const { page, leaves } = reading;
  const kinScoreOf = PAGES_OF_RECORDS.has(genre) ? yield* scoreByKin(reading, scores) : undefined;
  const adjusted = new Float32Array(leaves.count);
  yield* inSlices(leaves.count, (from, to) => {
    for (let leaf = from; leaf < to; leaf++) {
      const inSiteFooter =
        (page.landmarksAbove[leaves.node[leaf]] & (Hint.Footer | Hint.Content)) === Hint.Footer;
      adjusted[leaf] = inSiteFooter
        ? scores[leaf] / 2
        : Math.max(scores[leaf], kinScoreOf?.(leaf) ?? 0);
    }
  });
  return adjusted;
}
