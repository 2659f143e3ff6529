import { isAlive } from './alive';
import { pause } from './pause';

const ATTEMPTS = 8;
const FIRST_DELAY = 50;
const FIRST_TIMEOUT = 5000;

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
  for (let attempt = 1; ; attempt++) {
    signal?.throwIfAborted();
    try {
      return await within(attempt * FIRST_TIMEOUT, ask());
    } catch (error) {
      if (attempt === ATTEMPTS || !isAlive()) throw error;
      await pause(FIRST_DELAY * 2 ** attempt);
    }
  }
}
