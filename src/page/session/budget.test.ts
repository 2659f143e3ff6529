import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Budget } from './budget';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Spends as often as the budget allows, and returns the share of the time that it spent. */
function workFor(budget: Budget, duration: number, cost: number) {
  const start = performance.now();
  let spent = 0;
  while (performance.now() - start < duration) {
    vi.advanceTimersByTime(cost);
    budget.spend(cost);
    spent += cost;
    vi.advanceTimersByTime(budget.wait());
  }
  return spent / (performance.now() - start);
}

test('one slow pass pauses the work for a second, however slow it was', () => {
  const budget = new Budget();
  budget.spend(3000);
  expect(budget.wait()).toBeCloseTo(1000);
});

test.each([5, 80, 600])('lasting work of %i ms a pass is held to its share', (cost) => {
  const budget = new Budget();
  workFor(budget, 120_000, cost);
  expect(workFor(budget, 600_000, cost)).toBeCloseTo(0.012, 3);
});

test('after a rest, pauses start short again', () => {
  const budget = new Budget();
  workFor(budget, 120_000, 600);
  vi.advanceTimersByTime(5000);
  budget.spend(600);
  expect(budget.wait()).toBeCloseTo(1000);
});
