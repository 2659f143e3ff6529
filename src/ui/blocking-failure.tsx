import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { askWorker } from '../protocol/transport';
import type { ViewProps } from './view-props';
import { useFailure } from './use-failure';

/** Has the rules installed again, and shows why if the browser refuses them. So no failure is stored, or shown stale. */
export function BlockingFailure({ settings }: Pick<ViewProps, 'settings'>): JSX.Element | null {
  const { failure, attempt } = useFailure();
  useEffect(() => void attempt(askWorker({ type: 'sync-rules' })), [JSON.stringify(settings)]);
  return failure === null ? null : (
    <p class="failure" role="alert">
      {failure}
    </p>
  );
}
