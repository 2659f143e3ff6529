import fc from 'fast-check';
import { expect, test } from 'vitest';
import { POLICIES } from '../../../storage/site-record/limits';
import { START_POLICY } from './by-name';
import type { PolicyState } from './policy';

const FRESH: PolicyState = { keys: [], counters: [] };

test.each(POLICIES)('%s stays within its capacity, and goes on from a saved state', (name) => {
  const traces = fc.array(fc.nat(60).map(String), { maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(traces, fc.integer({ min: 1, max: 20 }), (trace, capacity) => {
      const running = START_POLICY[name](capacity, FRESH);
      let saved = FRESH;
      for (const key of trace) {
        const resumed = START_POLICY[name](capacity, saved);
        expect(resumed.use(key)).toEqual(running.use(key));
        saved = resumed.save();
        expect(saved.keys[0]).toBe(key);
        expect(saved.keys.length).toBeLessThanOrEqual(capacity);
      }
    }),
    { seed: 7, numRuns: 40 },
  );
});

test('a loop longer than the queue never hits under LRU, and does under LRU-WAR', () => {
  const loop = Array.from({ length: 250 }, (_, at) => String(at % 25));
  const [lru, war] = POLICIES.map((name) => {
    const policy = START_POLICY[name](20, FRESH);
    return loop.filter((key) => policy.use(key).hit).length;
  });
  expect(lru).toBe(0);
  expect(war).toBeGreaterThan(0);
});
