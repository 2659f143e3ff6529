import type { JSX } from 'preact';
import { siteOf } from '../common/site';
import { LibraryRow } from '../features/library/views/library-row';
import { browserName } from '../platform/browser-name';
import { t } from '../platform/i18n';
import { BlockingFailure } from '../ui/blocking-failure';
import { SiteAccess, useIsWithheld } from '../ui/site-access';
import { useFailure } from '../ui/use-failure';
import { useSettings } from '../ui/use-settings';
import { actionsFor } from './actions';
import { Header } from './controls/header';
import { SiteLevel } from './controls/site-level';
import { TabFocus } from './controls/tab-focus';
import { PageView } from './page-view';
import type { FoundTab } from './tab/find-tab';
import { useConnection } from './tab/use-connection';
import './popup.css';

export function Popup(tab: FoundTab): JSX.Element {
  const { tabId, isPrivate } = tab;
  const { failure, fail, attempt } = useFailure();
  const settings = useSettings(isPrivate, fail);
  const [connection, setConnection] = useConnection(tabId, settings);
  const url = connection.kind === 'connected' ? connection.report.url : '';
  const site = siteOf(url);

  const storageError = connection.kind === 'connected' ? connection.report.storageError : null;

  const shown = connection.kind === 'connected' ? connection.report.document : undefined;
  const isTabFocused = connection.kind === 'connected' && connection.report.isTabFocused;
  const isWithheld =
    useIsWithheld(url) || (connection.kind === 'refused' && connection.obstacle === 'withheld');
  const actions = actionsFor(tab, shown, attempt, setConnection);

  return (
    <>
      <Header settings={settings} site={site} onChange={actions.change} />
      <main>
        {failure !== null && (
          <p class="failure" role="alert">
            {t('failure', failure)}
          </p>
        )}
        {settings?.blocking && <BlockingFailure settings={settings} />}
        {storageError !== null && (
          <p class="failure" role="alert">
            {t('storageError', storageError)}
          </p>
        )}
        {isWithheld && (
          <SiteAccess
            title={t(url ? 'accessByClick' : 'obstacle_withheld')}
            url={url || null}
            attempt={attempt}
            // Firefox's question would open behind the popup.
            onAsked={() => browserName() === 'firefox' && close()}
          />
        )}
        {settings && site !== null && (
          <SiteLevel
            settings={settings}
            site={site}
            onChange={actions.change}
            tabFocus={<TabFocus isOn={isTabFocused} actions={actions} />}
          />
        )}
        {settings && (
          <PageView
            connection={connection}
            settings={settings}
            isPrivate={isPrivate}
            actions={actions}
          />
        )}
        {site !== null && (
          <LibraryRow key={url} url={url} isPrivate={isPrivate} actions={actions} />
        )}
      </main>
    </>
  );
}
