import type { JSX } from 'preact';
import { t } from '../platform/i18n';
import { BlockingFailure } from './blocking-failure';
import { Checkbox } from './checkbox';
import type { ViewProps } from './view-props';

export function BlockingSwitch({
  settings,
  onChange,
}: Pick<ViewProps, 'settings' | 'onChange'>): JSX.Element {
  return (
    <>
      <Checkbox
        label={t('blocking')}
        help={t('blockingHelp')}
        checked={settings.blocking}
        onChange={(blocking) => onChange({ kind: 'set', values: { blocking } })}
      />
      <BlockingFailure settings={settings} />
    </>
  );
}
