import { isAlive } from './alive';
import { pause } from './pause';

const MAX_ATTEMPTS = 40;
/** Of the attempts that reached the worker, which may fail the same way each time. */
const MAX_FAILURES = 8;
const FIRST_DELAY = 50;
const MAX_DELAY = 5000;
const FIRST_TIMEOUT = 5000;

/** The worker was not running, or was stopped before it answered. */
export class Unreachable extends Error {}

function within<Value>(milliseconds: number, answer: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error("Winnow's worker did not answer.")),
      milliseconds,
    );
    answer.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

/** The browser can stop the worker in the middle of a request, which then fails or is never answered. `signal` ends the attempts. */
export async function withRetries<Value>(
  ask: () => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  for (let attempt = 1, failures = 0; ; attempt++) {
    signal?.throwIfAborted();
    try {
      return await within((failures + 1) * FIRST_TIMEOUT, ask());
    } catch (error) {
      if (!(error instanceof Unreachable)) failures++;
      if (attempt === MAX_ATTEMPTS || failures === MAX_FAILURES || !isAlive()) throw error;
      await pause(Math.min(MAX_DELAY, FIRST_DELAY * 2 ** attempt));
    }
  }
}
