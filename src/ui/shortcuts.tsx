import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser, { type Commands } from 'webextension-polyfill';
import { errorMessage } from '../common/error-message';
import { t } from '../platform/i18n';
import './shortcuts.css';

const LABELS = {
  'toggle-cleaning': 'shortcutCleaning',
  'toggle-focus': 'level_focus',
  'focus-tab': 'shortcutFocusTab',
} as const;

/** The keys actually bound: the user can change them, and the browser drops one that clashes. */
export function Shortcuts(): JSX.Element {
  const [commands, setCommands] = useState<Commands.Command[] | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => {
    browser.commands
      .getAll()
      .then(setCommands, (error: unknown) => setFailure(errorMessage(error)));
  }, []);

  if (failure !== null) return <p role="alert">{t('failure', failure)}</p>;
  return (
    <ul class="shortcuts" aria-label={t('shortcuts')}>
      {commands &&
        Object.entries(LABELS).map(([name, label]) => (
          <li key={name}>
            {t(label)}{' '}
            <kbd>
              {commands.find((command) => command.name === name)?.shortcut || t('shortcutUnset')}
            </kbd>
          </li>
        ))}
    </ul>
  );
}
