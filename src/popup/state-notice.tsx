import type { JSX } from 'preact';
import { t } from '../platform/i18n';
import type { PageState } from '../protocol/report';
import { Notice } from '../ui/notice';

interface Props {
  state: Exclude<PageState, 'cleaned' | 'unsure'>;
  error: string | null;
}

/** Says why nothing is hidden. */
export function StateNotice({ state, error }: Props): JSX.Element {
  // Message keys allow no hyphen.
  const name = state === 'too-large' ? 'tooLarge' : state;
  return <Notice title={t(`state_${name}`)} text={t(`stateHelp_${name}`, error ?? t('unknown'))} />;
}
