import { isPageElement, isVisible, lineageOf, rectOf } from '../../../page/read/dom';
import { isDeck, isTransformed, showsCanvas } from '../../../page/read/scripted-scrolling';
import { afterFrame } from '../../../page/read/tasks';
import { hitStacks } from '../../../page/read/window-cover';
import { pause } from '../../../platform/pause';
import { LINE, onScrollInput, type ScrollInput } from './scroll-input';
import { logScrolling } from './scroll-log';
import { traceEvent } from './trace-event';
import type { Watch } from './watch';

/** A page that scrolls by script has begun to by then. */
const SCRIPT_MILLISECONDS = 120;
/** Longer, since an overlay that comes back interrupts the user. */
const STUCK_MILLISECONDS = 400;
/** A page may scroll back once for its own reasons, but not this often in a row. */
const MAX_REVERTED = 3;
const TAKES_WHEEL = 'canvas, svg, video, input, select, [role="application"], [role="slider"]';

function scrollerOf(target: Element): Element {
  const pane = lineageOf(target).find((element) => {
    if (isPageElement(element)) return false;
    const { overflowY, overscrollBehaviorY } = getComputedStyle(element);
    const overflows = element.scrollHeight > element.clientHeight + 1;
    return /auto|scroll/.test(overflowY) && (overflows || overscrollBehaviorY !== 'auto');
  });
  return pane ?? document.scrollingElement ?? document.documentElement;
}

function hasRoom({ scrollTop, scrollHeight, clientHeight }: Element, distance: number): boolean {
  return distance < 0 ? scrollTop > 1 : scrollHeight - clientHeight - scrollTop > 1;
}

/** Over a chart or a map, a cancelled wheel says nothing of a lock. */
function isText({ event, target }: ScrollInput): boolean {
  // A chart's labels often lie in a layer over its drawing.
  const under =
    event instanceof WheelEvent ? document.elementsFromPoint(event.clientX, event.clientY) : [];
  const isChart = (part: Element): boolean =>
    part.matches(TAKES_WHEEL) && rectOf(part).height < innerHeight;
  if (target.closest(TAKES_WHEEL) || under.some(isChart)) return false;
  return isPageElement(target) || /\S/.test(target.textContent);
}

/** What a deck, or a script's own scrolling, would change. */
function viewOf(content: Element): string {
  const { x, y, width } = rectOf(content);
  return [x, Math.round(y + scrollY), width, isVisible(content)].join();
}

/** Players, lists and slide shows take the other keys for their own, and a swipe cannot be imitated. */
function meansOnlyScrolling(event: Event): boolean {
  return event instanceof KeyboardEvent ? event.key.startsWith('Page') : event.type === 'wheel';
}

/** Behind a modal, an arrow that does nothing is a sign of a lock. Any other key is likelier the page's own. */
function isShortcut(event: Event, isModal: boolean): boolean {
  return event instanceof KeyboardEvent && !(isModal && event.key.startsWith('Arrow'));
}

async function scrollInstead(input: ScrollInput): Promise<void> {
  const { event, target, distance } = input;
  if (event.type === 'touchmove' || !(isText(input) || target.matches('img'))) return;
  const scroller = scrollerOf(target);
  const { isCancelled, isUsed } = await traceEvent(event, scroller);
  if (isCancelled && !isUsed) scroller.scrollBy({ top: distance, behavior: 'instant' });
}

/**
 * Follows the user's attempts to scroll. If one moves nothing, it lifts a lock in the styles, or
 * scrolls where a hidden modal's script cancels them. If the page still does not move, the overlays come back.
 */
export function watchScrolling(watch: Watch): void {
  const scrolledSince = logScrolling(watch.signal);
  let isCancelledByModal = false;
  /** The page moves itself, or it has scrolled with nothing but a bar hidden. */
  let isFree = false;
  let reverted = 0;
  /** The attempt that is being followed. Those that come meanwhile add to its distance. */
  let attempt: (ScrollInput & { isReversed: boolean }) | undefined;

  async function follow(own: NonNullable<typeof attempt>): Promise<void> {
    const { event, target } = own;
    const scroller = scrollerOf(target);
    const content = (isPageElement(target) ? hitStacks(1)[0].at(0) : undefined) ?? target;
    const [view, isModal] = [viewOf(content), watch.modals().length > 0];
    async function isHeldAfter(milliseconds: number): Promise<boolean> {
      await pause(milliseconds);
      await afterFrame();
      if (own.isReversed || watch.signal.aborted) return false;
      const scrolled = scrolledSince(event.timeStamp);
      const hasShifted = viewOf(content) !== view;
      reverted = scrolled === 'reverted' ? reverted + 1 : 0;
      isFree =
        scrolled === 'moved'
          ? isPageElement(scroller) && !isModal
          : hasShifted && lineageOf(content).some(isTransformed);
      return !hasShifted && (scrolled === 'held' || reverted >= MAX_REVERTED);
    }

    const { isCancelled, isUsed } = await traceEvent(event, scroller);
    const isSure = meansOnlyScrolling(event);
    if (event.defaultPrevented && (!isCancelled || isUsed || !isText(own))) return;
    if (!isSure && event instanceof KeyboardEvent && showsCanvas()) return;
    if (isCancelled && !isSure && isShortcut(event, isModal)) return;
    if (!(await isHeldAfter(SCRIPT_MILLISECONDS)) || Math.abs(own.distance) < LINE) return;
    if (getComputedStyle(scroller).scrollSnapType !== 'none') return;

    // A deck's lock may be its own.
    const isOnDeck = isDeck(content);
    if (isOnDeck && !isModal) return;
    const mayHelp = !isOnDeck && (isModal || !isCancelled);
    const lock = mayHelp ? watch.unlock(content) : 'none';
    if (lock === 'own') return;
    isCancelledByModal = mayHelp && isCancelled && isSure;
    if (isCancelled ? isCancelledByModal : lock === 'lifted')
      scrollerOf(content).scrollBy({ top: own.distance, behavior: 'instant' });
    const shouldMove = (isCancelled || isSure) && hasRoom(scroller, own.distance);
    if (shouldMove && (await isHeldAfter(STUCK_MILLISECONDS))) watch.giveUp('keptForScrolling');
  }

  onScrollInput((input) => {
    if (isFree) return;
    if (isCancelledByModal) return void scrollInstead(input);
    if (attempt) {
      attempt.isReversed ||= attempt.distance * input.distance < 0;
      attempt.distance += input.distance;
    } else {
      attempt = { ...input, isReversed: false };
      void follow(attempt).finally(() => (attempt = undefined));
    }
  }, watch);
}
