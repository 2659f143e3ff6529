import type { Policy, PolicyState, Use } from './policy';

const MIN_WORKING_AREA = 5;
const MAX_WORKING_AREA = 50;

/**
 * LRU with a working-area restriction. The working area is the part of the queue that recent hits
 * came from. A long run of misses is a sweep, which then replaces the entry just outside that area
 * and so leaves the rest of the queue alone. Positions count from 1 at the most recent.
 */
export function startLruWar(capacity: number, state: PolicyState): Policy {
  const keys = [...state.keys];
  const widestArea = Math.min(MAX_WORKING_AREA, capacity / 2);
  let [workingArea = 0, inertia = 0, swept = 0, patience = MIN_WORKING_AREA] = state.counters;

  function noteHit(position: number): void {
    if (position <= workingArea) return;
    if (swept > 0) {
      // The sweep was none, so the next one must last longer to be believed.
      if (position > workingArea + 1) patience += swept;
      inertia = swept = 0;
    }
    workingArea = position;
  }

  function positionToReplace(): number {
    if (workingArea > widestArea) {
      inertia = workingArea = swept = 0;
      return capacity;
    }
    inertia++;
    workingArea = Math.max(workingArea, MIN_WORKING_AREA + 1);
    if (inertia < workingArea + patience) return capacity;
    if (swept < Math.max(capacity, MAX_WORKING_AREA)) swept++;
    if (patience > MIN_WORKING_AREA) patience--;
    return Math.min(workingArea + 1, capacity);
  }

  return {
    use(key: string): Use {
      const position = keys.indexOf(key) + 1;
      let replaced: string | null = null;
      if (position > 0) {
        noteHit(position);
        keys.splice(position - 1, 1);
      } else if (keys.length >= capacity) {
        [replaced] = keys.splice(positionToReplace() - 1, 1);
      }
      keys.unshift(key);
      return { hit: position > 0, replaced };
    },
    save: () => ({ keys: [...keys], counters: [workingArea, inertia, swept, patience] }),
  };
}
