export function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

export function centred(values: number[]): number[] {
  const mean = meanOf(values);
  return values.map((value) => value - mean);
}

export function deviationOf(values: number[]): number {
  return Math.sqrt(meanOf(centred(values).map((value) => value * value)));
}

/** Mulberry32, from 0 to 1. Stored pictures depend on its exact sequence. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}
