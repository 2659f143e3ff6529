import type { JSX } from 'preact';
import { t } from '../platform/i18n';
import type { SettingsChange } from '../storage/settings/schema';
import { allowanceFor, MAX_UNUSED_DAYS, type Settings } from '../storage/settings/settings';
import { MAX_ALLOWANCE, POLICIES } from '../storage/site-record/limits';
import { NumberField } from './number-field';
import { SelectField } from './select-field';

interface Props {
  settings: Settings;
  onChange: (change: SettingsChange) => void;
}

export function AllowanceField({
  settings,
  site,
  onChange,
}: Props & { site: string }): JSX.Element {
  return (
    <NumberField
      label={t('allowance')}
      value={allowanceFor(settings, site).size}
      min={0}
      max={MAX_ALLOWANCE}
      onChange={(allowance) => onChange({ kind: 'allowance', site, allowance })}
    />
  );
}

export function ReplacementFields({ settings, onChange }: Props): JSX.Element {
  return (
    <>
      <NumberField
        label={t('unusedDays')}
        value={settings.unusedDays}
        min={1}
        max={MAX_UNUSED_DAYS}
        onChange={(unusedDays) => onChange({ kind: 'set', values: { unusedDays } })}
      />
      <SelectField
        label={t('policy')}
        options={POLICIES.map((name) => [name, name.toUpperCase()])}
        value={settings.policy}
        onChange={(policy) => onChange({ kind: 'set', values: { policy } })}
      />
    </>
  );
}
