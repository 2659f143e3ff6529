import fc from 'fast-check';
import { expect, test } from 'vitest';
import { REPLAYS } from './replay';

test('the textbook reference string gives the textbook faults', () => {
  const trace = '70120304230321201701'.split('');
  const faults = (name: string) => Math.round((1 - REPLAYS[name](trace, 3)) * trace.length);
  expect(['FIFO', 'LRU', 'Optimal'].map(faults)).toEqual([15, 12, 9]);
});

test('no policy beats the optimal one', () => {
  const traces = fc.array(fc.nat(30).map(String), { minLength: 1, maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(traces, fc.integer({ min: 1, max: 25 }), (trace, capacity) => {
      for (const replay of Object.values(REPLAYS))
        expect(replay(trace, capacity)).toBeLessThanOrEqual(REPLAYS.Optimal(trace, capacity));
    }),
    { seed: 5 },
  );
});
