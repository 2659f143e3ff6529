import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { t } from '../../platform/i18n';
import type { SettingsChange } from '../../storage/settings/schema';
import { levelFor, siteSettings, type Settings } from '../../storage/settings/settings';
import { LevelPicker } from '../../ui/level-picker';
import './site-level.css';

interface Props {
  settings: Settings;
  site: string;
  onChange: (change: SettingsChange) => void;
  /** Offered where the site is not in Focus. */
  tabFocus: ComponentChildren;
}

export function SiteLevel({ settings, site, onChange, tabFocus }: Props): JSX.Element {
  const helpId = useId();
  const root = useRef<HTMLDivElement>(null);
  const level = levelFor(settings, site);

  function followDefault(): void {
    // The button is about to go, and would take the keyboard focus with it.
    root.current?.querySelectorAll('input')[settings.level === 'focus' ? 1 : 0].focus();
    onChange({ kind: 'site-level', site, level: null });
  }

  return (
    <div class="site-level row" title={t(`levelHelp_${level}`)} ref={root}>
      <LevelPicker
        label={t('siteLevel')}
        levels={['calm', 'focus']}
        value={level}
        describedBy={helpId}
        onPick={(picked) => onChange({ kind: 'site-level', site, level: picked })}
      />
      <p id={helpId} hidden>
        {t(`levelHelp_${level}`)}
      </p>
      {siteSettings(settings, site).level !== undefined && (
        <button class="link" onClick={followDefault}>
          {t('useDefault')}
        </button>
      )}
      {level !== 'focus' && tabFocus}
    </div>
  );
}
