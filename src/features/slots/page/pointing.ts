import { lineageOf } from '../../../page/read/dom';
import { followFrameClicks } from './frame-clicks';

/** A pointer that only crosses a slot has not used it. */
const HOVER_MILLISECONDS = 300;

/** Reports the user's own hovers and clicks on the slots that `isSlot` accepts. */
export function followPointer(
  isSlot: (element: Element) => boolean,
  onUse: (slot: Element, kind: 'hovers' | 'clicks') => void,
  signal: AbortSignal,
): void {
  let position: string | undefined;
  let hovered: Element | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const slotAround = (target: unknown): Element | undefined =>
    target instanceof Element ? lineageOf(target).find(isSlot) : undefined;
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type], slot: Element | undefined) => void,
  ): void =>
    addEventListener(
      type,
      (event) => event.isTrusted && listener(event, slotAround(event.composedPath()[0])),
      {
        capture: true,
        passive: true,
        signal,
      },
    );

  function hover(slot: Element | undefined): void {
    if (slot === hovered) return;
    clearTimeout(timer);
    hovered = slot;
    if (slot) timer = setTimeout(() => isSlot(slot) && onUse(slot, 'hovers'), HOVER_MILLISECONDS);
  }
  // A frame swallows moves, so entering one shows only as `pointerover`. But the browser also sends
  // that when the page slides a slot under a resting pointer.
  function onPointer(event: PointerEvent, slot: Element | undefined): void {
    const now = `${event.screenX} ${event.screenY}`;
    const hasMoved = event.type === 'pointermove' || (position !== undefined && position !== now);
    position = now;
    if (hasMoved) hover(slot);
    else if (slot !== hovered) hover(undefined);
  }
  function click(slot: Element | undefined): void {
    if (slot && navigator.userActivation.isActive) onUse(slot, 'clicks');
  }

  on('pointermove', onPointer);
  on('pointerover', onPointer);
  on('pointerout', ({ relatedTarget, target }) => {
    if (relatedTarget === null && !(target instanceof HTMLIFrameElement)) hover(undefined);
  });
  on('click', (_event, slot) => click(slot));
  on('auxclick', ({ button }, slot) => button === 1 && click(slot));
  followFrameClicks(
    (frame) => slotAround(frame) === hovered,
    (frame) => click(slotAround(frame)),
    signal,
  );
  signal.addEventListener('abort', () => clearTimeout(timer));
}
