import { LRUCache } from 'lru-cache';
import type { Policy, PolicyState, Use } from './policy';

export function startLru(capacity: number, { keys }: PolicyState): Policy {
  let replaced: string | null = null;
  const cache = new LRUCache<string, true>({
    max: capacity,
    dispose: (_value, key) => (replaced = key),
  });
  for (const key of keys.toReversed()) cache.set(key, true);
  return {
    use(key: string): Use {
      replaced = null;
      const hit = cache.get(key) ?? false;
      if (!hit) cache.set(key, true);
      return { hit, replaced };
    },
    save: () => ({ keys: [...cache.keys()], counters: [] }),
  };
}
