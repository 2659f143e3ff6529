import type { JSX } from 'preact';
import { LEVELS } from '../../../common/level';
import { CATEGORIES_BY_LEVEL } from '../../../engine/verdict';
import { t } from '../../../platform/i18n';
import { ReplacementFields } from '../../../ui/allowance-fields';
import { BlockingSwitch } from '../../../ui/blocking-switch';
import { Checkbox } from '../../../ui/checkbox';
import { LevelPicker } from '../../../ui/level-picker';
import type { ViewProps } from '../../../ui/view-props';
import { BackupCard } from './backup-card';
import { PromptsCard } from './prompts-card';

export function SettingsView({ settings, onChange }: ViewProps): JSX.Element {
  return (
    <>
      <section class="card">
        <h2>{t('defaultLevel')}</h2>
        <LevelPicker
          label={t('defaultLevel')}
          levels={LEVELS}
          value={settings.level}
          onPick={(level) => onChange({ kind: 'set', values: { level } })}
        />
        <p class="muted">{t(`welcome_${settings.level}`)}</p>
      </section>
      <section class="card">
        <h2>{t('view_blocking')}</h2>
        <BlockingSwitch settings={settings} onChange={onChange} />
      </section>
      <PromptsCard settings={settings} onChange={onChange} />
      {CATEGORIES_BY_LEVEL.map(([level, categories]) => (
        <section key={level} class="card">
          <h2>{t(`hides_${level}`)}</h2>
          <div class="fields">
            {categories.map((category) => (
              <Checkbox
                key={category}
                label={t(`category_${category}`)}
                checked={settings.categories[category] ?? true}
                onChange={(hides) => onChange({ kind: 'category', category, hides })}
              />
            ))}
          </div>
        </section>
      ))}
      <section class="card">
        <h2>{t('tabSlots')}</h2>
        <div class="fields">
          <ReplacementFields settings={settings} onChange={onChange} />
        </div>
        <p class="muted">{t('replacementHelp')}</p>
      </section>
      <BackupCard />
    </>
  );
}
