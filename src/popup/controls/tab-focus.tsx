import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import { Checkbox } from '../../ui/checkbox';
import type { Actions } from '../../ui/popup-actions';

interface Props {
  isOn: boolean;
  actions: Actions;
}

export function TabFocus({ isOn, actions }: Props): JSX.Element {
  return (
    <Checkbox
      label={t('focusTab')}
      checked={isOn}
      onChange={(on) => actions.ask({ type: 'focus-tab', on })}
    />
  );
}
