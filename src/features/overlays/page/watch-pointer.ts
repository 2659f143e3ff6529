import { deepActiveElement } from '../../../page/read/dom';
import { pathOf, traceEvent } from './trace-event';
import { onInput, type Watch } from './watch';

const FIELD = 'input, textarea, select';
/** A press that moves further is a drag, after which pages rightly swallow the click. */
const MAX_CLICK_DISTANCE = 4;

/** Gets the user's presses past a trap that cancels all of them outside its dialog. */
export function watchPointer(watch: Watch): void {
  let pressed = { x: 0, y: 0 };
  let swallowed = 0;

  onInput(
    'mousedown',
    async (event, target) => {
      pressed = { x: event.clientX, y: event.clientY };
      const { isCancelled, isIntercepted } = await traceEvent(event);
      if (isIntercepted) void watch.ignore('trap');
      if (isCancelled && target.matches(FIELD) && deepActiveElement() !== target)
        (target as HTMLElement).focus();
    },
    watch,
  );
  onInput(
    'click',
    async (event, target) => {
      const isDrag =
        event.detail > 0 &&
        Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) > MAX_CLICK_DISTANCE;
      const isLink = pathOf(event).some((element) => element instanceof HTMLAnchorElement);
      const { isSwallowed, isIntercepted } = await traceEvent(event);
      // Some routers take a link's click on its way in.
      if (!isSwallowed || !isIntercepted || isDrag || (isLink && swallowed === 0)) return;
      if (++swallowed > 1) return watch.giveUp('keptForClicks');
      await watch.ignore('click');
      target.dispatchEvent(new MouseEvent('click', event));
    },
    watch,
  );
  addEventListener(
    'selectstart',
    (event) => watch.isLikelyLocked() && event.stopImmediatePropagation(),
    { capture: true, passive: true, signal: watch.signal },
  );
}
