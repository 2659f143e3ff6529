import { tabbable } from 'tabbable';
import { comparePosition, deepActiveElement, holds, lineageOf } from '../../../page/read/dom';
import { repair } from '../../../page/write/repair-marks';
import { traceEvent } from './trace-event';
import { onInput, type Watch } from './watch';

/** Elsewhere, as in an editor or a grid, the page may have its own use for Tab. */
const PLAIN_STOP = 'html, body, a, button, input, select';
const MAX_LOST_PRESSES = 2;

function tabStops(): ReturnType<typeof tabbable> {
  return tabbable(document.body, { getShadowRoot: true });
}

function focusNext(from: Element | undefined, isBackward: boolean): void {
  const stops: Element[] = isBackward ? tabStops().toReversed() : tabStops();
  const at = from ? stops.indexOf(from) : -1;
  const isBeyond = (stop: Element): boolean =>
    from !== undefined && comparePosition(from, stop) < 0 !== isBackward;
  const next = (at < 0 ? stops.find(isBeyond) : stops.at(at + 1)) ?? stops.at(0);
  (next as HTMLElement | undefined)?.focus();
}

/**
 * Whether the page answers a key by putting the focus into one of `modals`. An attempt on what is
 * not rendered would leave no trace, so they are laid out, unseen, while the page's handlers run.
 */
function isTrapped(modals: Element[]): Promise<boolean> {
  const undos = modals.map((modal) => repair(modal, 'focusable')());
  let isInside = false;
  function close(): void {
    const active = deepActiveElement();
    if (undos.length > 0) isInside = active !== null && modals.some((own) => holds(own, active));
    for (const undo of undos.splice(0)) undo();
  }
  // Added now, this comes after the page's own handlers, and before the browser moves the focus.
  addEventListener('keydown', close, { once: true, passive: true });
  return new Promise((resolve) =>
    setTimeout(() => {
      removeEventListener('keydown', close);
      close();
      resolve(isInside);
    }),
  );
}

/** Passes the focus on when a hidden modal's trap takes it. If Tab gets nowhere for another reason, the overlays come back. */
export function watchTab(watch: Watch): void {
  let lost = 0;

  async function follow(event: KeyboardEvent, target: Element): Promise<void> {
    const active = deepActiveElement();
    const clicked = getSelection()?.focusNode;
    const from = active ?? (clicked ? lineageOf(clicked).at(0) : undefined);
    const [trapped, { isCancelled, isUsed }] = await Promise.all([
      isTrapped(watch.modals()),
      traceEvent(event),
    ]);
    if (watch.signal.aborted) return;
    if (trapped) return focusNext(from, event.shiftKey);
    const now = deepActiveElement();
    const isStuck = now ? isCancelled && now === active : tabStops().length > 0;
    lost = isStuck && !isUsed && target.matches(PLAIN_STOP) ? lost + 1 : 0;
    if (lost === MAX_LOST_PRESSES) watch.giveUp('keptForKeyboard');
  }

  onInput(
    'keydown',
    (event, target) => {
      if (event.key === 'Tab' && !event.ctrlKey && !event.metaKey && !event.altKey)
        void follow(event, target);
    },
    watch,
  );
}
