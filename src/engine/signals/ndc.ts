export interface Cleaned {
  /** Indices of the objects that are in no pattern. */
  noise: number[];
  rest: number[];
  noiseFraction: number;
}

function shared(terms: number[], others: Set<number>): number[] {
  return terms.filter((term) => others.has(term));
}

/** For each object, the others that it shares enough with. No triple can pass where a pair fails. */
function findPartners(objects: Set<number>[], threshold: number): Set<number>[] {
  const holders = new Map<number, number[]>();
  const partners = objects.map(() => new Set<number>());
  objects.forEach((terms, object) => {
    const common = new Map<number, number>();
    for (const term of terms) {
      const earlier = holders.get(term) ?? [];
      for (const other of earlier) common.set(other, (common.get(other) ?? 0) + 1);
      earlier.push(object);
      holders.set(term, earlier);
    }
    for (const [other, count] of common) {
      if (count / Math.max(terms.size, objects[other].size) < threshold) continue;
      partners[object].add(other);
      partners[other].add(object);
    }
  });
  return partners;
}

/**
 * The Noisy Data Cleaner. Three objects form a pattern when the terms common to all three, over
 * the term count of the largest, reach `threshold`. An object in no pattern is noise.
 */
export function cleanNoisyData(objects: Set<number>[], threshold: number): Cleaned {
  const partners = findPartners(objects, threshold);
  const inPattern = new Uint8Array(objects.length);
  const findPattern = (first: number): number[] => {
    for (const second of partners[first]) {
      const common = shared([...objects[first]], objects[second]);
      for (const third of partners[second]) {
        if (third < second || !partners[first].has(third)) continue;
        const largest = Math.max(objects[first].size, objects[second].size, objects[third].size);
        if (shared(common, objects[third]).length / largest >= threshold)
          return [first, second, third];
      }
    }
    return [];
  };
  const indices = objects.map((_, object) => object);
  for (const object of indices) {
    if (!inPattern[object]) for (const member of findPattern(object)) inPattern[member] = 1;
  }
  const noise = indices.filter((object) => !inPattern[object]);
  return {
    noise,
    rest: indices.filter((object) => inPattern[object]),
    noiseFraction: noise.length / (objects.length || 1),
  };
}
