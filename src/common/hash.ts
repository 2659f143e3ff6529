export const HASH_SEED = 0x811c9dc5 | 0;
export const HASH_PRIME = 0x01000193;
/** Thirty bits keep a hash a small integer, which V8 stores without allocating. */
export const HASH_MASK = 0x3fffffff;

// In cold code, looking up `Math` costs more than the multiplication.
const { imul } = Math;

/** FNV-1a. Hot loops inline the same step, to hash a word without cutting it out. */
export function hashOf(text: string): number {
  let hash = HASH_SEED;
  for (let index = 0; index < text.length; index++)
    hash = imul(hash ^ text.charCodeAt(index), HASH_PRIME);
  return hash & HASH_MASK;
}

export function mix(first: number, second: number): number {
  const hash = imul(imul(first, 31) ^ second, 0x9e3779b1);
  return (hash ^ (hash >>> 15)) & HASH_MASK;
}
