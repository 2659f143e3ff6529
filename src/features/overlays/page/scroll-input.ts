import { isPageElement } from '../../../page/read/dom';
import { onInput, type Watch } from './watch';

export const LINE = 40;

/** The user's attempt to scroll, by `distance` pixels down. */
export interface ScrollInput {
  event: Event;
  target: Element;
  distance: number;
}

function distanceOf({ key, shiftKey }: KeyboardEvent): number | undefined {
  const page = 0.875 * innerHeight;
  if (key === 'End' || key === 'Home')
    return (key === 'End' ? 1 : -1) * document.documentElement.scrollHeight;
  const distances: Partial<Record<string, number>> = {
    ArrowDown: LINE,
    ArrowUp: -LINE,
    PageDown: page,
    PageUp: -page,
    ' ': shiftKey ? -page : page,
  };
  return distances[key];
}

/** Hears the wheel, the keys that scroll, and swipes. */
export function onScrollInput(listener: (input: ScrollInput) => void, watch: Watch): void {
  let start: Touch | undefined;
  onInput(
    'wheel',
    (event, target) => {
      const { ctrlKey, shiftKey, deltaX, deltaY, deltaMode } = event;
      if (!ctrlKey && !shiftKey && Math.abs(deltaY) > Math.abs(deltaX))
        listener({ event, target, distance: deltaY * [1, LINE, innerHeight][deltaMode] });
    },
    watch,
  );
  onInput(
    'keydown',
    (event, target) => {
      const distance = event.ctrlKey || event.metaKey || event.altKey ? 0 : distanceOf(event);
      const isReading = isPageElement(target) || target.matches('a, main, [tabindex="-1"]');
      const isButton = target instanceof HTMLButtonElement && event.key !== ' ';
      if (distance && (isReading || isButton)) listener({ event, target, distance });
    },
    watch,
  );
  onInput(
    'touchstart',
    ({ touches }) => (start = touches.length > 1 ? undefined : touches[0]),
    watch,
  );
  onInput(
    'touchmove',
    (event, target) => {
      if (!start) return;
      const { clientX, clientY } = event.touches[0];
      const distance = start.clientY - clientY;
      if (Math.abs(distance) < Math.max(LINE, Math.abs(start.clientX - clientX))) return;
      start = undefined;
      listener({ event, target, distance });
    },
    watch,
  );
}
