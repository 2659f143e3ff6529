import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { errorMessage } from '../common/error-message';

/** Shows what some work has to say, or why it failed. `tell` never rejects. */
export function useOutcome(): {
  outcome: JSX.Element | null;
  tell: (work: Promise<string | void>) => Promise<void>;
} {
  const [outcome, setOutcome] = useState<JSX.Element | null>(null);
  async function tell(work: Promise<string | void>): Promise<void> {
    setOutcome(null);
    try {
      const text = await work;
      if (text) setOutcome(<p role="status">{text}</p>);
    } catch (error) {
      setOutcome(
        <p class="failure" role="alert">
          {errorMessage(error)}
        </p>,
      );
    }
  }
  return { outcome, tell };
}
