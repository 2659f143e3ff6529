import { deepActiveElement } from '../../../page/read/dom';
import { traceEvent } from './trace-event';
import { onInput, type Watch } from './watch';

/** Editors, grids and lists of suggestions take these keys for their own. */
const WIDGET =
  '[contenteditable], textarea[spellcheck="false"], [aria-autocomplete], [role="grid"], [role="menu"], [role="application"]';
const TEXT_FIELD = ':is(input, textarea):read-write';

/** Keeps Tab from a focus trap whose dialog has gone, and the space bar from a lock on scrolling. */
export function watchKeyboard(watch: Watch): void {
  let isTrapped = false;

  async function followTab(event: KeyboardEvent): Promise<void> {
    const active = deepActiveElement();
    const isShielded = isTrapped || watch.isLikelyLocked();
    if (isShielded) event.stopImmediatePropagation();
    const { isCancelled } = await traceEvent(event);
    if (!isCancelled || deepActiveElement() !== active) return;
    if (isShielded) watch.giveUp('keptForKeyboard');
    isTrapped = true;
  }

  async function followTyping(event: KeyboardEvent): Promise<void> {
    // A lock on scrolling cancels the space bar everywhere, and a field needs no handler to take one.
    if (event.key === ' ' && !event.defaultPrevented) return event.stopImmediatePropagation();
    // A field may refuse a key of its own accord, but not before the key has reached it.
    if ((await traceEvent(event)).isIntercepted) watch.giveUp('keptForKeyboard');
  }

  onInput(
    'keydown',
    (event, target) => {
      if (event.ctrlKey || event.metaKey || event.altKey || target.closest(WIDGET)) return;
      if (event.key === 'Tab') void followTab(event);
      else if (event.key.length === 1 && target.matches(TEXT_FIELD) && watch.isLikelyLocked())
        void followTyping(event);
    },
    watch,
  );
}
