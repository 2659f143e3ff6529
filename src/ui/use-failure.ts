import { useState } from 'preact/hooks';
import { errorMessage } from '../common/error-message';

/** Resolves to whether the work succeeded. A failure is shown, so it never rejects. */
export type Attempt = (work: Promise<unknown>) => Promise<boolean>;

export function useFailure(): {
  failure: string | null;
  fail: (error: unknown) => void;
  attempt: Attempt;
} {
  const [failure, setFailure] = useState<string | null>(null);
  const fail = (error: unknown): void => setFailure(errorMessage(error));
  async function attempt(work: Promise<unknown>): Promise<boolean> {
    try {
      await work;
      setFailure(null);
      return true;
    } catch (error) {
      fail(error);
      return false;
    }
  }
  return { failure, fail, attempt };
}
