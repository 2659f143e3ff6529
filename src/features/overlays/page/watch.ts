import type { ReasonCode } from '../../../engine/verdict';
import { INSPECTOR_TAG, localName, NOTICE_TAG } from '../../../page/read/dom';
import type { Unlocking } from '../../../page/write/modality/modality';

/**
 * What the watchers of input share. They never send, stop or cancel an event: they see what becomes
 * of the user's, and act only once that shows a lock.
 */
export interface Watch {
  /** Ends when the hidden overlays change. */
  signal: AbortSignal;
  /** The hidden overlays that were modal, or took the focus. */
  modals(): Element[];
  /** Lifts a lock in the page's styles that came with an overlay. */
  unlock(content: Element): Unlocking;
  /** Brings the overlays back. */
  giveUp(reason: ReasonCode): void;
}

export const TEXT_FIELD = ':is(input, textarea):read-write';

/** Hears the user's input before the page's handlers do. Winnow's own tools take theirs from the page on purpose. */
export function onInput<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type], target: Element) => unknown,
  { signal }: Watch,
): void {
  const onEvent = (event: WindowEventMap[Type]): void => {
    const [target] = event.composedPath();
    const isOwn =
      document.getElementsByTagName(INSPECTOR_TAG).length > 0 ||
      (event.target instanceof Element && localName.call(event.target) === NOTICE_TAG);
    if (event.isTrusted && target instanceof Element && !isOwn) listener(event, target);
  };
  addEventListener(type, onEvent, { capture: true, passive: true, signal });
}
