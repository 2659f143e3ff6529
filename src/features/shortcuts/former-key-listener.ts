import { isAlive, warnOfWorker } from '../../platform/alive';
import { askWorker } from '../../protocol/transport';
import { FORMER_KEYS, type SiteCommand } from '../../storage/former-keys';

let commands: SiteCommand[] = [];

function onKey(event: KeyboardEvent): void {
  const { isTrusted, altKey, shiftKey, ctrlKey, metaKey, repeat, key, code } = event;
  if (!isTrusted || !altKey || !shiftKey || ctrlKey || metaKey || repeat || !isAlive()) return;
  // A Mac, or a keyboard of another script, gives another character for the letter's key.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
  const command = commands.find((name) => FORMER_KEYS[name] === letter);
  if (!command) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  askWorker({ type: 'former-key', command }).catch(warnOfWorker);
}

export function listenForFormerKeys(kept: SiteCommand[]): void {
  commands = kept;
  if (kept.length > 0) addEventListener('keydown', onKey, true);
}
