import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { errorMessage } from '../core/error-message';
import type { SettingsChange } from '../core/settings';
import { siteOf } from '../core/site';
import { t } from '../platform/i18n';
import { askTab, askWorker, type TabRequest } from '../platform/messages';
import { Footer } from './controls/footer';
import { Header } from './controls/header';
import { SiteLevel } from './controls/site-level';
import { PageView } from './page-view';
import { useConnection } from './tab/use-connection';
import { useSettings } from './use-settings';
import './popup.css';

export function Popup({ tabId }: { tabId: number }): JSX.Element {
  const [failure, setFailure] = useState<string | null>(null);
  const fail = (error: unknown): void => setFailure(errorMessage(error));
  const settings = useSettings(fail);
  const [connection, setConnection] = useConnection(tabId, settings);
  const site = connection.kind === 'connected' ? siteOf(connection.report.url) : null;

  function change(change: SettingsChange): void {
    askWorker({ type: 'change-settings', change }).then(() => setFailure(null), fail);
  }
  function ask(request: TabRequest): void {
    askTab(tabId, request).then((report) => {
      setFailure(null);
      setConnection({ kind: 'connected', report });
    }, fail);
  }

  return (
    <>
      <Header settings={settings} site={site} onChange={change} />
      <main>
        {failure !== null && (
          <p class="failure" role="alert">
            {t('failure', failure)}
          </p>
        )}
        {settings && site !== null && (
          <SiteLevel settings={settings} site={site} onChange={change} />
        )}
        {settings && <PageView connection={connection} onRequest={ask} />}
      </main>
      {settings && <Footer settings={settings} onChange={change} />}
    </>
  );
}
