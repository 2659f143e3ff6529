import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Job, Scheduler } from './scheduler';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp(work: () => Promise<void> = () => Promise.resolve()) {
  const [job, controller, onError] = [new Job(vi.fn(work)), new AbortController(), vi.fn()];
  return { job, controller, onError, scheduler: new Scheduler([job], controller.signal, onError) };
}

test('requests join up, and then no timer is left', async () => {
  const { job, scheduler } = setUp();
  scheduler.request(job, 30);
  scheduler.request(job, 500);
  await vi.advanceTimersByTimeAsync(1000);
  expect([vi.mocked(job.work).mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});

test('a job in debt waits, unless it is hurried', async () => {
  const { job, scheduler } = setUp();
  job.budget.spend(200);
  scheduler.request(job, 0);
  await vi.advanceTimersByTimeAsync(900);
  expect(job.work).not.toHaveBeenCalled();
  scheduler.hurry(job);
  expect(job.work).toHaveBeenCalledOnce();
});

test('a failure is reported, unless the run has ended', async () => {
  for (const hasEnded of [false, true]) {
    const { job, scheduler, controller, onError } = setUp(() => Promise.reject(new Error('No')));
    scheduler.hurry(job);
    if (hasEnded) controller.abort();
    await vi.runAllTimersAsync();
    expect(onError).toHaveBeenCalledTimes(hasEnded ? 0 : 1);
  }
});
