import type { JSX } from 'preact';
import { LEVELS } from '../../../common/level';
import { t } from '../../../platform/i18n';
import { BlockingSwitch } from '../../../ui/blocking-switch';
import { LevelPicker } from '../../../ui/level-picker';
import { Shortcuts } from '../../../ui/shortcuts';
import type { ViewProps } from '../../../ui/view-props';
import { PromptsCard } from './prompts-card';

export function WelcomeView({ settings, onChange }: ViewProps): JSX.Element {
  return (
    <>
      <p>{t('welcomeIntro')}</p>
      <section class="card">
        <h2>{t('welcomeLevels')}</h2>
        <dl class="explained">
          {LEVELS.flatMap((level) => [
            <dt>{t(`level_${level}`)}</dt>,
            <dd>{t(`welcome_${level}`)}</dd>,
          ])}
        </dl>
        <LevelPicker
          label={t('defaultLevel')}
          levels={LEVELS}
          value={settings.level}
          onPick={(level) => onChange({ kind: 'set', values: { level } })}
        />
      </section>
      <section class="card">
        <h2>{t('view_blocking')}</h2>
        <BlockingSwitch settings={settings} onChange={onChange} />
      </section>
      <PromptsCard settings={settings} onChange={onChange} />
      <section class="card">
        <h2>{t('shortcuts')}</h2>
        <Shortcuts />
        <p class="muted">{t('welcomeShortcuts')}</p>
      </section>
      <section class="card">
        <h2>{t('welcomeMistakes')}</h2>
        <p>{t('welcomeMistakesHelp')}</p>
      </section>
    </>
  );
}
