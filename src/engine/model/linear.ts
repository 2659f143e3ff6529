import type { Leaves } from '../segment/leaves';
import type { Page } from '../signals/page';
import { forEachNameInput, forEachWordInput, NAME_DECAY, type Wording } from './wording';

/**
 * Logistic regression over hashed tokens, with a set of weights for each family of genres:
 * "comment" is noise under an article and content in a forum. An entry of the table is a check
 * byte of the token's hash, then its weights. A token has two possible entries, side by side.
 */
export interface Linear {
  weights: Int8Array;
  scale: number;
  bias: number;
}

/** For each of `GENRES`, its set of weights. */
export const FAMILY_OF_GENRE = [0, 1, 2, 3, 3, 0, 4];
const ENTRY_BYTES = 6;

function weightOf(weights: Int8Array, token: number, family: number): number {
  const entry = token & (weights.length / ENTRY_BYTES - 1);
  const check = ((token >> 16) & 127) - 128;
  if (weights[entry * ENTRY_BYTES] === check) return weights[entry * ENTRY_BYTES + 1 + family];
  return weights[(entry ^ 1) * ENTRY_BYTES] === check
    ? weights[(entry ^ 1) * ENTRY_BYTES + 1 + family]
    : 0;
}

/** Per leaf, what the names of its element and ancestors add to the logit that it is content. */
export function scoreNames(
  page: Page,
  leaves: Leaves,
  wording: Wording,
  { weights, scale, bias }: Linear,
  family: number,
): Float32Array {
  const inherited = new Float64Array(page.size);
  let at = 0;
  const add = (token: number, value: number): void =>
    void (inherited[at] += weightOf(weights, token, family) * value);
  for (at = 1; at < page.size; at++) {
    if (page.words[at] === 0) continue;
    inherited[at] = NAME_DECAY * inherited[page.parent[at]];
    forEachNameInput(page, wording, at, add);
  }
  return Float32Array.from(leaves.node, (node) => bias + scale * inherited[node]);
}

/** Per leaf, what its first words add to that logit. */
export function scoreWords(
  wording: Wording,
  { weights, scale, bias }: Linear,
  family: number,
): Float32Array {
  const logits = new Float32Array(wording.terms.length).fill(bias);
  let at = 0;
  const add = (token: number, value: number): void =>
    void (logits[at] += scale * weightOf(weights, token, family) * value);
  for (at = 0; at < logits.length; at++) forEachWordInput(wording, at, add);
  return logits;
}
