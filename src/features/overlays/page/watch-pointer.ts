import { deepActiveElement } from '../../../page/read/dom';
import { pause } from '../../../platform/pause';
import { traceEvent, type Trace } from './trace-event';
import { onInput, TEXT_FIELD, type Watch } from './watch';

/** A press that moves further is a drag, after which pages rightly swallow the click. */
const MAX_CLICK_DISTANCE = 4;
/** A tap's click follows a moment after the finger has left. */
const CLICK_MILLISECONDS = 150;

/** So many refusals on one kind of control count as one on another kind. */
const REPEATS = 4;

/** Behind a modal, a click that the whole page cancels for no purpose has not worked either. */
async function getsClick(target: Element, isModal: boolean): Promise<boolean> {
  let isClicked = false;
  let trace: Promise<Trace> | undefined;
  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };
  target.addEventListener('click', () => (isClicked = true), options);
  if (isModal && !target.closest('button'))
    addEventListener('click', (event) => void (trace ??= traceEvent(event)), options);
  await pause(CLICK_MILLISECONDS);
  listening.abort();
  const traced = await trace;
  return isClicked && !(traced?.isCancelled && !traced.isUsed);
}

/** A page's own guard is for controls that are marked up alike, such as each row's Delete. */
function kindOf(target: Element): string {
  const control = target.closest('a, button') ?? target;
  const marks = control.getAttributeNames().filter((name) => name.startsWith('data-'));
  return [control.localName, ...marks.sort()].join();
}

/**
 * Brings the overlays back if a trap keeps every click from the page. A page's own guard, such as
 * a confirmation, stops the clicks on a few controls, and leaves the press before them alone.
 */
export function watchPointer(watch: Watch): void {
  let press: { event: PointerEvent; target: Element; isCancelled: boolean } | undefined;
  let hasWorked = false;
  const refused = new Set<string>();
  let refusals = 0;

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
      if ((await getsClick(target, isModal)) || location.href !== href || !target.isConnected) {
        hasWorked = true;
        const isBlurred = own === press && target.matches(TEXT_FIELD) && !deepActiveElement();
        if (isModal && isBlurred && target.isConnected) watch.giveUp('keptForKeyboard');
      } else if (!hasWorked) {
        const signs = refused.add(kindOf(target)).size + Math.floor(++refusals / REPEATS);
        if (signs + Number(own.isCancelled) + Number(isModal) >= 3) watch.giveUp('keptForClicks');
      }
    },
    watch,
  );
}
