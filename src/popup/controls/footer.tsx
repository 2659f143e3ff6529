import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import { LEVELS } from '../../common/level';
import { t } from '../../platform/i18n';
import type { SettingsChange } from '../../storage/settings/schema';
import type { Settings } from '../../storage/settings/settings';
import { LevelPicker } from '../../ui/level-picker';
import { Shortcuts } from '../../ui/shortcuts';
import './footer.css';

interface Props {
  settings: Settings;
  onChange: (change: SettingsChange) => void;
}

export function Footer({ settings, onChange }: Props): JSX.Element {
  return (
    <footer class="footer">
      <div class="row">
        <span aria-hidden="true">{t('defaultLevel')}</span>
        <LevelPicker
          label={t('defaultLevel')}
          levels={LEVELS}
          value={settings.level}
          onPick={(level) => onChange({ kind: 'set', values: { level } })}
        />
      </div>
      <div class="row">
        <Shortcuts />
        <button
          class="link"
          onClick={() => void browser.runtime.openOptionsPage().then(() => close())}
        >
          {t('dashboard')}
        </button>
      </div>
    </footer>
  );
}
