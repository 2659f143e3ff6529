import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import { t } from '../../platform/i18n';
import type { SettingsChange } from '../../storage/settings/schema';
import { levelFor, type Settings } from '../../storage/settings/settings';
import { Switch } from '../../ui/switch';
import './header.css';

interface Props {
  settings: Settings | null;
  site: string | null;
  onChange: (change: SettingsChange) => void;
}

export function Header({ settings, site, onChange }: Props): JSX.Element {
  const on = settings !== null && levelFor(settings, site) !== 'off';
  const siteName = site === 'file:' ? t('localFiles') : site;
  return (
    <header class="header row">
      <img src="/icons/icon.svg" alt="" width={28} height={28} />
      <div>
        <h1>{t('extensionName')}</h1>
        {siteName !== null && <p class="muted truncated">{t(on ? 'onFor' : 'offFor', siteName)}</p>}
      </div>
      <button
        class="link"
        onClick={() => void browser.runtime.openOptionsPage().then(() => close())}
      >
        {t('dashboard')}
      </button>
      {site !== null && (
        <Switch
          label={t('cleanThisSite')}
          on={on}
          onToggle={() => onChange({ kind: 'toggle-cleaning', site })}
        />
      )}
    </header>
  );
}
