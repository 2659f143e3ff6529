import { deepActiveElement } from '../../../page/read/dom';
import { pause } from '../../../platform/pause';
import { traceEvent } from './trace-event';
import { onInput, TEXT_FIELD, type Watch } from './watch';

/** A press that moves further is a drag, after which pages rightly swallow the click. */
const MAX_CLICK_DISTANCE = 4;
/** A tap's click follows a moment after the finger has left. */
const CLICK_MILLISECONDS = 150;

async function getsClick(target: Element): Promise<boolean> {
  let isClicked = false;
  const note = (): void => void (isClicked = true);
  target.addEventListener('click', note, { capture: true, passive: true });
  await pause(CLICK_MILLISECONDS);
  target.removeEventListener('click', note, true);
  return isClicked;
}

/**
 * Brings the overlays back if a trap keeps every click from the page. A page's own guard, such as
 * a confirmation, stops the clicks on a few controls, and leaves the press before them alone.
 */
export function watchPointer(watch: Watch): void {
  let press: { event: PointerEvent; target: Element; isCancelled: boolean } | undefined;
  let hasWorked = false;
  const refused = new Set<Element>();

  onInput('pointerdown', (event, target) => (press = { event, target, isCancelled: false }), watch);
  onInput(
    'mousedown',
    async (event) => {
      const own = press;
      if (own && !hasWorked) own.isCancelled = (await traceEvent(event)).isIntercepted;
    },
    watch,
  );
  onInput(
    'pointerup',
    async ({ button, clientX, clientY }, target) => {
      const [own, { href }] = [press, location];
      if (button !== 0 || own?.target !== target || target.closest(':disabled')) return;
      if (Math.hypot(clientX - own.event.clientX, clientY - own.event.clientY) > MAX_CLICK_DISTANCE)
        return;
      const isModal = watch.modals().length > 0;
      // Some routers take a link's click on its way in.
      if ((await getsClick(target)) || location.href !== href || !target.isConnected) {
        hasWorked = true;
        const isBlurred = own === press && target.matches(TEXT_FIELD) && !deepActiveElement();
        if (isModal && isBlurred && target.isConnected) watch.giveUp('keptForKeyboard');
      } else if (!hasWorked) {
        const signs = refused.add(target).size + Number(own.isCancelled) + Number(isModal);
        if (signs >= 3) watch.giveUp('keptForClicks');
      }
    },
    watch,
  );
}
