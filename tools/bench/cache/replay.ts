import { START_POLICY } from '../../../src/features/slots/policies/by-name';
import type { PolicyName } from '../../../src/storage/site-record/limits';

/** The share of a trace's references that hit, with cold misses counted. */
export type Replay = (trace: string[], capacity: number) => number;

function throughProduct(name: PolicyName): Replay {
  return (trace, capacity) => {
    const policy = START_POLICY[name](capacity, { keys: [], counters: [] });
    return trace.filter((key) => policy.use(key).hit).length / trace.length;
  };
}

function fifo(trace: string[], capacity: number): number {
  const queue = new Set<string>();
  let hits = 0;
  for (const key of trace) {
    if (queue.has(key)) hits++;
    else if (queue.add(key).size > capacity) queue.delete(queue.values().next().value ?? '');
  }
  return hits / trace.length;
}

/** Belady's policy replaces the entry that is needed last. Like the others, it admits every miss. */
function optimal(trace: string[], capacity: number): number {
  const upcoming = new Map<string, number>();
  const nextUse = new Int32Array(trace.length);
  for (let at = trace.length - 1; at >= 0; at--) {
    nextUse[at] = upcoming.get(trace[at]) ?? trace.length + at;
    upcoming.set(trace[at], at);
  }
  // An entry is known by the time of its next use. These are kept in rising order.
  const held: number[] = [];
  let hits = 0;
  nextUse.forEach((next, at) => {
    if (held[0] === at) {
      hits++;
      held.shift();
    } else if (held.length >= capacity) held.pop();
    held.splice(held.findLastIndex((other) => other < next) + 1, 0, next);
  });
  return hits / trace.length;
}

export const REPLAYS: Record<string, Replay> = {
  LRU: throughProduct('lru'),
  'LRU-WAR': throughProduct('lru-war'),
  FIFO: fifo,
  Optimal: optimal,
};
