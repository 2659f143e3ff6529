import { mix } from '../../common/hash';
import type { Prediction } from '../model/predict';
import type { Reading } from '../model/reading';
import { Hint } from '../signals/names';
import { Trait } from '../snapshot/traits';

const PARAGRAPH_ODDS = 3;
const PAGES_OF_RECORDS = new Set(['forum', 'listing', 'collection']);

/** Per leaf, the mean score of the leaves that are marked up as it is. */
function scoreByKin(
  { page, leaves, wording }: Reading,
  scores: Float32Array,
): (leaf: number) => number {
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
  for (let leaf = 0; leaf < leaves.count; leaf++) {
    const key = keyOf(leaf);
    const { words = 0, content = 0 } = kin.get(key) ?? {};
    kin.set(key, {
      words: words + leaves.words[leaf],
      content: content + leaves.words[leaf] * scores[leaf],
    });
  }
  return (leaf) => {
    const { words = 0, content = 0 } = kin.get(keyOf(leaf)) ?? {};
    return content / (words || 1);
  };
}

/** Moves a probability by multiplying its odds. */
export function withOdds(score: number, factor: number): number {
  return (score * factor) / (1 - score + score * factor);
}

/**
 * Corrects what the model, judging leaf by leaf, gets wrong at a reader's expense: it doubts a
 * one-line post among long ones, and a closing sentence. It
 * also trusts prose so far that a short page's copyright line outweighs its markup.
 */
export function adjustScores(reading: Reading, { scores, genre }: Prediction): Float32Array {
  const { page, leaves } = reading;
  const kinScoreOf = PAGES_OF_RECORDS.has(genre) ? scoreByKin(reading, scores) : undefined;
  const adjusted = new Float32Array(leaves.count);
  const adjust = (leaf: number): number => {
    const node = leaves.node[leaf];
    if ((page.landmarksAbove[node] & (Hint.Footer | Hint.Content)) === Hint.Footer)
      return scores[leaf] / 2;
    const score = Math.max(scores[leaf], kinScoreOf?.(leaf) ?? 0);
    if (leaves.linkWords[leaf] > 0) return score;
    const isPlainParagraph =
      page.traits[node] & Trait.Paragraph && page.names[node] === '' && genre !== 'product';
    return isPlainParagraph ? withOdds(score, PARAGRAPH_ODDS) : score;
  };
  for (let leaf = 0; leaf < leaves.count; leaf++) adjusted[leaf] = adjust(leaf);
  return adjusted;
}
