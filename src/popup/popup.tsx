import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { errorMessage } from '../core/error-message';
import { siteOf } from '../core/site';
import { t } from '../platform/i18n';
import { askTab, askWorker, type TabRequest } from '../platform/messages';
import type { Actions } from './actions';
import { Footer } from './controls/footer';
import { Header } from './controls/header';
import { SiteLevel } from './controls/site-level';
import { PageView } from './page-view';
import type { FoundTab } from './tab/find-tab';
import { useConnection } from './tab/use-connection';
import { useSettings } from './use-settings';
import './popup.css';

export function Popup({ tabId, isPrivate }: FoundTab): JSX.Element {
  const [failure, setFailure] = useState<string | null>(null);
  const fail = (error: unknown): void => setFailure(errorMessage(error));
  const settings = useSettings(isPrivate, fail);
  const [connection, setConnection] = useConnection(tabId, settings);
  const site = connection.kind === 'connected' ? siteOf(connection.report.url) : null;

  const storageError = connection.kind === 'connected' ? connection.report.storageError : null;

  function attempt(work: Promise<unknown>): Promise<boolean> {
    return work.then(
      () => {
        setFailure(null);
        return true;
      },
      (error: unknown) => {
        fail(error);
        return false;
      },
    );
  }
  const askAndShow = async (request: TabRequest): Promise<void> =>
    setConnection({ kind: 'connected', report: await askTab(tabId, request) });
  const actions: Actions = {
    change: (change) => void attempt(askWorker({ type: 'change-settings', change, isPrivate })),
    ask: (request) => void attempt(askAndShow(request)),
    forget: (which) => attempt(askWorker({ type: 'forget', site: which })),
  };

  return (
    <>
      <Header settings={settings} site={site} onChange={actions.change} />
      <main>
        {failure !== null && (
          <p class="failure" role="alert">
            {t('failure', failure)}
          </p>
        )}
        {storageError !== null && (
          <p class="failure" role="alert">
            {t('storageError', storageError)}
          </p>
        )}
        {settings && site !== null && (
          <SiteLevel settings={settings} site={site} onChange={actions.change} />
        )}
        {settings && (
          <PageView
            connection={connection}
            settings={settings}
            isPrivate={isPrivate}
            actions={actions}
          />
        )}
      </main>
      {settings && <Footer settings={settings} onChange={actions.change} />}
    </>
  );
}
