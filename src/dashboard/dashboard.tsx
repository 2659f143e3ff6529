import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { SourcesView } from '../features/blocking/views/sources-view';
import { HistoryView } from '../features/history/views/history-view';
import { LibraryView } from '../features/library/views/library-view';
import { SectionView } from '../features/library/views/section-view';
import { PicturesView } from '../features/pictures/views/pictures-view';
import { SettingsView } from '../features/settings/views/settings-view';
import { WelcomeView } from '../features/settings/views/welcome-view';
import { SitesView } from '../features/sites/views/sites-view';
import { SlotsView } from '../features/slots/views/slots-view';
import { t } from '../platform/i18n';
import { askWorker } from '../protocol/transport';
import { SiteAccess, useIsWithheld } from '../ui/site-access';
import { useFailure } from '../ui/use-failure';
import { useSettings } from '../ui/use-settings';
import type { ViewProps } from '../ui/view-props';
import { useRoute } from './use-route';
import './dashboard.css';

const VIEWS = {
  settings: SettingsView,
  library: LibraryView,
  section: SectionView,
  sites: SitesView,
  pictures: PicturesView,
  slots: SlotsView,
  blocking: SourcesView,
  history: HistoryView,
  welcome: WelcomeView,
};
const NAMES = Object.keys(VIEWS) as (keyof typeof VIEWS)[];

export function Dashboard(): JSX.Element {
  const { failure, fail, attempt } = useFailure();
  const settings = useSettings(false, fail);
  const isWithheld = useIsWithheld(null);
  const route = useRoute();
  const name = NAMES.find((own) => own === route.name) ?? 'settings';
  useEffect(() => void (document.title = `${t(`view_${name}`)} · ${t('extensionName')}`), [name]);
  const ask: ViewProps['ask'] = (request) => attempt(askWorker(request));
  const View = VIEWS[name];
  return (
    <>
      <header class="side">
        <p class="brand">
          <img src="/icons/icon.svg" alt="" width={32} height={32} />
          {t('extensionName')}
        </p>
        <nav>
          {NAMES.map((own) => (
            <a key={own} href={`#${own}`} aria-current={own === name ? 'page' : undefined}>
              {t(`view_${own}`)}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <h1>{t(`view_${name}`)}</h1>
        {failure !== null && (
          <p class="failure" role="alert">
            {t('failure', failure)}
          </p>
        )}
        {isWithheld && <SiteAccess title={t('accessWithheld')} url={null} attempt={attempt} />}
        {settings && (
          <View
            parameters={route.parameters}
            settings={settings}
            ask={ask}
            fail={fail}
            onChange={(change) => void ask({ type: 'change-settings', change, isPrivate: false })}
          />
        )}
      </main>
    </>
  );
}
