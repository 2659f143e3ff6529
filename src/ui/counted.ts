import { t } from '../platform/i18n';
import { formatCount } from './format';

/** A number with its noun. Extension messages have no plural rules, so each noun has two. */
export function counted(
  noun:
    | 'hidden'
    | 'matches'
    | 'requests'
    | 'requestsSaved'
    | 'words'
    | 'elements'
    | `${'text' | 'screen' | 'unread' | 'failed'}Pictures`,
  count: number,
): string {
  return t(`${noun}_${count === 1 ? 'one' : 'other'}`, formatCount(count));
}
