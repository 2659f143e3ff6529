/** Multinomial logistic regression over hashed tokens. Each bucket has a weight for every class but the first. */
export interface Linear {
  classes: number;
  weights: Int8Array;
  scale: number;
}

/** The number of some tokens, and then their summed weights. Sums of several texts add up. */
export type Sums = number[];

export function bucketOf(token: number, buckets: number): number {
  return (token ^ (token >>> 15)) & (buckets - 1);
}

export function sumOf({ classes, weights }: Linear, tokens: number[]): Sums {
  const sums = Array<number>(classes).fill(0);
  const buckets = weights.length / (classes - 1);
  for (const token of tokens) {
    const row = bucketOf(token, buckets) * (classes - 1) - 1;
    for (let at = 1; at < classes; at++) sums[at] += weights[row + at];
  }
  sums[0] = tokens.length;
  return sums;
}

export function shareOfToken(count: number): number {
  return 6 / Math.sqrt(count + 8);
}

/** A long text is scaled down, so that it does not drown `cues`, which count in full. */
export function logitsOf({ classes, scale }: Linear, texts: Sums[], cues: Sums): number[] {
  const totals = Array<number>(classes).fill(0);
  for (const sums of texts) for (let at = 0; at < classes; at++) totals[at] += sums[at];
  const share = shareOfToken(totals[0]);
  return totals.map((total, at) => (at === 0 ? 0 : scale * (share * total + cues[at])));
}

/** In place. */
export function softmax(logits: number[]): number[] {
  let [highest, total] = [-Infinity, 0];
  for (const logit of logits) highest = Math.max(highest, logit);
  for (let at = 0; at < logits.length; at++) total += logits[at] = Math.exp(logits[at] - highest);
  for (let at = 0; at < logits.length; at++) logits[at] /= total;
  return logits;
}
