import { isAlive } from './instance';

const ATTEMPTS = 7;
const FIRST_DELAY = 50;

/** The browser can stop the worker in the middle of a request. */
export async function withRetries<Value>(ask: () => Promise<Value>): Promise<Value> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await ask();
    } catch (error) {
      if (attempt === ATTEMPTS || !isAlive()) throw error;
      await new Promise((resolve) => setTimeout(resolve, FIRST_DELAY * 2 ** attempt));
    }
  }
}
