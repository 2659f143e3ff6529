import { useEffect, useState } from 'preact/hooks';
import { errorMessage } from '../../../common/error-message';
import { t } from '../../../platform/i18n';
import type { Progress } from '../crawl/crawl';
import { askToWatchRedirects, stopWatchingRedirects } from '../crawl/permission';
import type { Scope } from '../crawl/scope';

export interface Run {
  scope: Scope;
  state: 'running' | 'done' | 'cancelled' | 'stopped';
  /** `null` while robots.txt is read. */
  progress: Progress | null;
  error: string | null;
  cancel: () => void;
}

// Kept outside the view, so that a run goes on while the user searches the library.
let latest: Run | null = null;
let onChange: ((run: Run | null) => void) | undefined;

function update(change: Partial<Run>): void {
  latest = latest && { ...latest, ...change };
  onChange?.(latest);
}

export async function startRun(scope: Scope): Promise<void> {
  const controller = new AbortController();
  const { signal } = controller;
  latest = {
    scope,
    state: 'running',
    progress: null,
    error: null,
    cancel: () => controller.abort(),
  };
  update({});
  addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
  try {
    const isAllowed = await askToWatchRedirects();
    if (!isAllowed) throw new Error(t('needsWebRequest'));
    // One run at a time keeps the rate, and a tab that holds a lock is not frozen.
    await navigator.locks.request('section', { ifAvailable: true }, async (lock) => {
      if (!lock) throw new Error(t('otherRun'));
      const { saveSection } = await import('../crawl/save-section');
      await saveSection(scope, signal, (progress) => update({ progress })).finally(
        stopWatchingRedirects,
      );
    });
    update({ state: signal.aborted ? 'cancelled' : 'done' });
  } catch (error) {
    update(
      signal.aborted ? { state: 'cancelled' } : { state: 'stopped', error: errorMessage(error) },
    );
  }
  controller.abort();
}

export function useRun(): Run | null {
  const [run, setRun] = useState(latest);
  useEffect(() => {
    onChange = setRun;
    setRun(latest);
    return () => (onChange = undefined);
  }, []);
  return run;
}
