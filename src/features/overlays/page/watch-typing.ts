import { traceEvent } from './trace-event';
import { onInput, TEXT_FIELD, type Watch } from './watch';

/** A field for digits refuses a letter or two of its own accord. */
const MAX_REFUSED = 3;
const TAKES_WORDS = 'textarea, input:not([type]), input[type="text"], input[type="search"]';

/** Brings a modal back if its lock keeps the user's keys from a field. */
export function watchTyping(watch: Watch): void {
  // Once a kind of key has got through, one that does not is the field's own business.
  let [takesSpaces, takesCharacters] = [false, false];
  let refused = 0;

  async function follow(event: KeyboardEvent, field: HTMLInputElement): Promise<void> {
    const { value } = field;
    const { isCancelled, isIntercepted, isUsed } = await traceEvent(event);
    const isIdle = !isUsed && field.value === value;
    if (event.key === ' ') {
      // A lock on scrolling cancels the space bar everywhere.
      takesSpaces ||= !isCancelled;
      if (!takesSpaces && isIdle && field.matches(TAKES_WORDS) && /\p{L}/u.test(value))
        watch.giveUp('keptForKeyboard');
    } else {
      takesCharacters ||= !isIntercepted;
      if (!takesCharacters && isIdle && ++refused === MAX_REFUSED) watch.giveUp('keptForKeyboard');
    }
  }

  onInput(
    'keydown',
    (event, target) => {
      const { key, ctrlKey, metaKey, altKey } = event;
      if (key.length !== 1 || ctrlKey || metaKey || altKey) return;
      if (key === ' ' ? takesSpaces : takesCharacters) return;
      if (target.matches(TEXT_FIELD) && watch.modals().length > 0)
        void follow(event, target as HTMLInputElement);
    },
    watch,
  );
}
