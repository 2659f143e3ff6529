import type { JSX } from 'preact';
import { MAX_ALLOWANCE } from '../../core/cache/limits';
import { POLICIES } from '../../core/cache/policies/policy';
import {
  allowanceFor,
  MAX_UNUSED_DAYS,
  type Settings,
  type SettingsChange,
} from '../../core/settings';
import { t } from '../../platform/i18n';
import { NumberField } from '../../ui/number-field';

interface Props {
  settings: Settings;
  site: string;
  onChange: (change: SettingsChange) => void;
}

export function AllowanceFields({ settings, site, onChange }: Props): JSX.Element {
  const { size, policy, unusedDays } = allowanceFor(settings, site);
  return (
    <section class="allowance">
      <NumberField
        label={t('allowance')}
        value={size}
        min={0}
        max={MAX_ALLOWANCE}
        onChange={(allowance) => onChange({ kind: 'allowance', site, allowance })}
      />
      <NumberField
        label={t('unusedDays')}
        value={unusedDays}
        min={1}
        max={MAX_UNUSED_DAYS}
        onChange={(days) => onChange({ kind: 'unused-days', days })}
      />
      <label class="field">
        {t('policy')}
        <select
          value={policy}
          onChange={({ currentTarget }) =>
            onChange({ kind: 'policy', policy: POLICIES[currentTarget.selectedIndex] })
          }
        >
          {POLICIES.map((name) => (
            <option key={name} value={name}>
              {name.toUpperCase()}
            </option>
          ))}
        </select>
      </label>
      <p class="muted">{t('allowanceHelp')}</p>
    </section>
  );
}
