import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Unreachable, withRetries } from './retry';

vi.mock('./alive', () => ({ isAlive: () => true }));
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function outcomeOf(ask: () => Promise<string>) {
  const outcome = withRetries(ask).catch(String);
  await vi.runAllTimersAsync();
  return outcome;
}

test('a worker that is away for two minutes still answers', async () => {
  const backAt = Date.now() + 120_000;
  const ask = () =>
    Date.now() < backAt ? Promise.reject(new Unreachable('Away')) : Promise.resolve('Here');
  expect(await outcomeOf(ask)).toBe('Here');
});

test.each([
  ['is never there', () => Promise.reject(new Unreachable('Away')), 40, 'Away'],
  ['fails', () => Promise.reject(new Error('Broken')), 8, 'Broken'],
  ['never answers', () => new Promise<string>(() => undefined), 8, 'did not answer'],
])('a worker that %s is given up, with the cause', async (_name, answer, attempts, cause) => {
  const ask = vi.fn(answer);
  expect(await outcomeOf(ask)).toContain(cause);
  expect(ask).toHaveBeenCalledTimes(attempts);
});
