import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import { Checkbox } from '../../ui/checkbox';
import type { Actions } from '../../ui/popup-actions';
import { Shortcuts } from '../../ui/shortcuts';

interface Props {
  isOn: boolean;
  actions: Actions;
}

export function TabFocus({ isOn, actions }: Props): JSX.Element {
  return (
    <div class="row">
      <Checkbox
        label={t('focusTab')}
        checked={isOn}
        onChange={(on) => actions.ask({ type: 'focus-tab', on })}
      />
      <Shortcuts labels={{ 'focus-tab': '' }} />
    </div>
  );
}
