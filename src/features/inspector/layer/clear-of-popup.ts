import { lineageOf } from '../../../page/read/dom';
import type { PopupCorner } from '../../../protocol/tab-messages';
import { scrollTo, visibleRectOf } from './outline';

/** The corner of the window that the popup hangs over, with room for the toolbar's other buttons. */
const POPUP = { width: 480, height: 600 };
const MARGIN = 12;

/** Scrolls to an element and, if the popup would cover it, below that. Failing that it slides aside until `signal` ends. */
export function bringClearOfPopup(
  element: Element,
  { isLeft, zoom }: PopupCorner,
  signal: AbortSignal,
): void {
  const popup = { width: POPUP.width / zoom, height: POPUP.height / zoom };
  /** The element's distances from the popup's side of the window, and from the other. */
  const gaps = (): { near: number; far: number } => {
    const { left, right } = visibleRectOf(element);
    return isLeft
      ? { near: left, far: innerWidth - right }
      : { near: innerWidth - right, far: left };
  };
  const isCovered = (): boolean => {
    const { top, width } = visibleRectOf(element);
    return top < popup.height && popup.width - gaps().near > width / 3;
  };

  const pinned = lineageOf(element).findLast((own) => getComputedStyle(own).position === 'fixed');
  if (!pinned) scrollTo(element);
  if (!isCovered()) return;
  const { top, height } = visibleRectOf(element);
  const rise = popup.height + MARGIN - top;
  if (!pinned && popup.height + MARGIN + height <= innerHeight && scrollY >= rise)
    scrollBy({ top: -rise, behavior: 'instant' });
  const { near, far } = gaps();
  const distance = Math.min(far, popup.width - near + MARGIN);
  if (!isCovered() || distance <= 0) return;
  const shift = isLeft ? distance : -distance;
  // An animation changes no markup. The page moves by its margins, since a transform would unpin its fixed parts.
  const frame = pinned
    ? { translate: `${shift}px 0` }
    : { marginLeft: `${shift}px`, marginRight: `${-shift}px` };
  const slide = (pinned ?? document.documentElement).animate(frame, { fill: 'forwards' });
  signal.addEventListener('abort', () => slide.cancel());
}
