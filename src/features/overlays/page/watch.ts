import type { ReasonCode } from '../../../engine/verdict';
import { INSPECTOR_TAG, localName, NOTICE_TAG } from '../../../page/read/dom';
import type { ScriptLock } from '../../../page/write/stylesheet';

/**
 * What the watchers of input share. They send no events of their own, since a consent manager may
 * take any click or scroll for a yes: they see what becomes of the user's.
 */
export interface Watch {
  /** Ends when the page no longer needs freeing. */
  signal: AbortSignal;
  /** Whether a hidden overlay was modal, or took the focus. */
  isLikelyLocked(): boolean;
  /** Has the page's own world ignore one kind of lock. Resolves once it does, or cannot. */
  ignore(lock: ScriptLock): Promise<void>;
  /** Brings the overlays back. */
  giveUp(reason: ReasonCode): void;
}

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
