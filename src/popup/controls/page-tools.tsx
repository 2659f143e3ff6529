import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import type { Actions } from '../../ui/popup-actions';

export function PageTools({
  isXraying,
  actions,
}: {
  isXraying: boolean;
  actions: Actions;
}): JSX.Element {
  return (
    <>
      <button
        class="button"
        aria-pressed={isXraying}
        title={t('xrayHelp')}
        onClick={() => actions[isXraying ? 'ask' : 'handOver']({ type: 'xray', on: !isXraying })}
      >
        {t('xray')}
      </button>
      <button
        class="button"
        title={t('pickTitle')}
        onClick={() => actions.handOver({ type: 'pick', fromMenu: false })}
      >
        {t('pick')}
      </button>
    </>
  );
}
