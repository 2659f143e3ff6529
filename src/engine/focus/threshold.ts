import type { Leaves } from '../segment/leaves';

export interface Threshold {
  /** A leaf that scores this or more is content. */
  keep: number;
  /** The F1 that the scores themselves predict for that choice, 0 to 1. */
  confidence: number;
}

const SHARE_OF_CONFIDENCE = 0.55;
const ROUNDS = 4;

/** F1 is highest when the bar is about half of it, so the less sure the scores are, the more is kept. */
export function findThreshold({ count, words }: Leaves, scores: Float32Array): Threshold {
  let threshold: Threshold = { keep: 0.3, confidence: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    let [content, kept, keptContent] = [0, 0, 0];
    for (let leaf = 0; leaf < count; leaf++) {
      content += scores[leaf] * words[leaf];
      if (scores[leaf] < threshold.keep) continue;
      kept += words[leaf];
      keptContent += scores[leaf] * words[leaf];
    }
    const confidence = (2 * keptContent) / (kept + content || 1);
    threshold = { keep: SHARE_OF_CONFIDENCE * confidence, confidence };
  }
  return threshold;
}
