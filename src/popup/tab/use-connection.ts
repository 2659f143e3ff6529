import { useEffect, useState } from 'preact/hooks';
import browser, { type Runtime, type Tabs } from 'webextension-polyfill';
import { errorMessage } from '../../common/error-message';
import type { WorkerRequest } from '../../protocol/transport';
import type { Settings } from '../../storage/settings/settings';
import { connect, type Connection } from './connect';

/** The tab's report, fetched anew when it changes, the tab navigates or `settings` change. */
export function useConnection(
  tabId: number,
  settings: Settings | null,
): [Connection, (connection: Connection) => void] {
  const [connection, setConnection] = useState<Connection>({ kind: 'connecting' });

  useEffect(() => {
    if (!settings) return undefined;
    let latest = 0;

    function refresh(): void {
      const turn = ++latest;
      // Answers can overtake each other; only the newest question's counts.
      const show = (next: Connection): void => {
        if (turn === latest) setConnection(next);
      };
      connect(tabId).then(show, (error: unknown) =>
        show({ kind: 'refused', obstacle: 'unknown', cause: errorMessage(error) }),
      );
    }
    // Returns nothing: a promise would answer the message in the worker's place.
    function onMessage(message: unknown, sender: Runtime.MessageSender): undefined {
      if (sender.tab?.id === tabId && (message as WorkerRequest).type === 'badge') refresh();
    }
    function onUpdated(updatedId: number, { status }: Tabs.OnUpdatedChangeInfoType): void {
      if (updatedId === tabId && status === 'complete') refresh();
    }

    browser.runtime.onMessage.addListener(onMessage);
    browser.tabs.onUpdated.addListener(onUpdated);
    browser.permissions.onAdded.addListener(refresh);
    refresh();
    return () => {
      latest++;
      browser.runtime.onMessage.removeListener(onMessage);
      browser.tabs.onUpdated.removeListener(onUpdated);
      browser.permissions.onAdded.removeListener(refresh);
    };
  }, [tabId, settings]);

  return [connection, setConnection];
}
