import type { JSX } from 'preact';
import { LEVELS } from '../../common/level';
import { t } from '../../platform/i18n';
import type { SettingsChange } from '../../storage/settings/schema';
import type { Settings } from '../../storage/settings/settings';
import { LevelPicker } from '../../ui/level-picker';
import { Shortcuts } from '../../ui/shortcuts';
import './all-sites.css';

interface Props {
  settings: Settings;
  onChange: (change: SettingsChange) => void;
}

/** What holds for all sites. It has a tab of its own, so as to leave the room to the removed blocks. */
export function AllSites({ settings, onChange }: Props): JSX.Element {
  return (
    <section class="all-sites">
      <div class="row">
        <span aria-hidden="true">{t('defaultLevel')}</span>
        <LevelPicker
          label={t('defaultLevel')}
          levels={LEVELS}
          value={settings.level}
          onPick={(level) => onChange({ kind: 'set', values: { level } })}
        />
      </div>
      <p class="muted">{t(`welcome_${settings.level}`)}</p>
      <Shortcuts />
    </section>
  );
}
