import { isPageElement, rectOf } from '../../../page/read/dom';
import { pause } from '../../../platform/pause';
import { pathOf, traceEvent } from './trace-event';
import { onInput, type Watch } from './watch';

/** A page that scrolls by script has begun to by then. */
const SCRIPT_MILLISECONDS = 120;
const LINE = 40;

function scrollerOf(event: Event): Element {
  const pane = pathOf(event).find(
    (element) =>
      !isPageElement(element) &&
      element.scrollHeight > element.clientHeight + 1 &&
      /auto|scroll/.test(getComputedStyle(element).overflowY),
  );
  return pane ?? document.scrollingElement ?? document.documentElement;
}

function hasRoom({ scrollTop, scrollHeight, clientHeight }: Element, distance: number): boolean {
  return distance < 0 ? scrollTop > 1 : scrollHeight - clientHeight - scrollTop > 1;
}

function distanceOf({ key, shiftKey }: KeyboardEvent): number | undefined {
  const [page, whole] = [0.875 * innerHeight, document.documentElement.scrollHeight];
  const distances: Partial<Record<string, number>> = {
    ArrowDown: LINE,
    ArrowUp: -LINE,
    PageDown: page,
    PageUp: -page,
    End: whole,
    Home: -whole,
    ' ': shiftKey ? -page : page,
  };
  return distances[key];
}

/** Scrolls for the user where a script cancels the wheel, the keys or a touch, and moves nothing itself. */
export function watchScrolling(watch: Watch): void {
  let isLocked = false;
  let cancelsTouch = false;

  async function follow(event: Event, target: Element, distance: number): Promise<void> {
    // The browser has not waited for the page, so nothing was cancelled.
    if (!event.cancelable) return;
    const scroller = scrollerOf(event);
    if (!hasRoom(scroller, distance)) return;
    const [from, { top }] = [scroller.scrollTop, rectOf(target)];
    if (!(await traceEvent(event, scroller)).isCancelled) return;
    if (!isLocked) {
      await pause(SCRIPT_MILLISECONDS);
      if (scroller.scrollTop !== from || rectOf(target).top !== top || watch.signal.aborted) return;
      isLocked = true;
    }
    const before = scroller.scrollTop;
    const mayMove = hasRoom(scroller, distance) && Math.abs(distance) >= LINE;
    scroller.scrollBy({ top: distance, behavior: 'instant' });
    const snaps = getComputedStyle(scroller).scrollSnapType !== 'none';
    if (mayMove && !snaps && scroller.scrollTop === before) watch.giveUp('keptForScrolling');
  }

  onInput(
    'wheel',
    (event, target) => {
      const unit = [1, LINE, innerHeight][event.deltaMode];
      if (!event.ctrlKey && !event.shiftKey && event.deltaY !== 0)
        void follow(event, target, event.deltaY * unit);
    },
    watch,
  );
  onInput(
    'keydown',
    (event, target) => {
      const distance = distanceOf(event);
      const isReading = isPageElement(target) || target.matches('a, main, [tabindex="-1"]');
      const isButton = target instanceof HTMLButtonElement && event.key !== ' ';
      // Players and slide shows take the other keys for their own.
      const isSure =
        isLocked || event.key.startsWith('Page') || (watch.isLikelyLocked() && event.key !== ' ');
      if (distance && (isReading || isButton) && isSure) void follow(event, target, distance);
    },
    watch,
  );
  onInput(
    'touchmove',
    async (event) => {
      if (cancelsTouch) return event.stopImmediatePropagation();
      cancelsTouch = watch.isLikelyLocked() && (await traceEvent(event)).isCancelled;
    },
    watch,
  );
}
