// Every feature is one byte, so the trainer and the product split on exactly the same values.

export function ofShare(part: number, whole: number): number {
  return whole > 0 ? Math.min(255, (255 * part) / whole + 0.5) | 0 : 0;
}

/** Logarithmic, up to about 60,000. */
export function ofCount(count: number): number {
  return Math.min(255, 23 * Math.log(1 + count) + 0.5) | 0;
}

export function ofSigned(count: number): number {
  return count < 0 ? 127 - (ofCount(-count) >> 1) : 128 + (ofCount(count) >> 1);
}

export function ofLogit(logit: number): number {
  return Math.max(0, Math.min(255, 128 + 16 * logit)) | 0;
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}
