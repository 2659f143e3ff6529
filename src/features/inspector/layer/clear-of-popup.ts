import { lineageOf } from '../../../page/read/dom';
import { scrollTo, visibleRectOf } from './outline';

/** The corner of the window that the popup hangs over, with room for the toolbar's other buttons. */
const POPUP = { width: 480, height: 600 };
const MARGIN = 12;

/** Whether the popup covers more than a little of it. */
function isCovered(element: Element): boolean {
  const { right, top, width } = visibleRectOf(element);
  return top < POPUP.height && right - (innerWidth - POPUP.width) > width / 3;
}

/** Scrolls to an element and, if the popup would cover it, below that. Failing that it slides aside until `signal` ends. */
export function bringClearOfPopup(element: Element, signal: AbortSignal): void {
  const pinned = lineageOf(element).findLast((own) => getComputedStyle(own).position === 'fixed');
  if (!pinned) scrollTo(element);
  if (!isCovered(element)) return;
  const { top, height, left, right } = visibleRectOf(element);
  const rise = POPUP.height + MARGIN - top;
  if (!pinned && POPUP.height + MARGIN + height <= innerHeight && scrollY >= rise)
    scrollBy({ top: -rise, behavior: 'instant' });
  const shift = Math.min(left, right - (innerWidth - POPUP.width) + MARGIN);
  if (!isCovered(element) || shift <= 0) return;
  // An animation changes no markup. The page moves by its margins, since a transform would unpin its fixed parts.
  const frame = pinned
    ? { translate: `${-shift}px 0` }
    : { marginLeft: `${-shift}px`, marginRight: `${shift}px` };
  const slide = (pinned ?? document.documentElement).animate(frame, { fill: 'forwards' });
  signal.addEventListener('abort', () => slide.cancel());
}
