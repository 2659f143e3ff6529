/** How long a gesture keeps `navigator.userActivation.isActive` true. */
const ACTIVATION_MILLISECONDS = 5000;

/**
 * A click in another origin's frame shows only in that the frame takes the focus while the user is
 * active, which the caller checks. Scripts can move the focus too, so this asks that none of the
 * page's did, and that the activity was in the frame: the pointer is over it, or the page itself has seen no gesture.
 */
export function followFrameClicks(
  isPointedAt: (frame: Element) => boolean,
  onClick: (frame: Element) => void,
  signal: AbortSignal,
): void {
  const options = { capture: true, passive: true, signal };
  let lastGesture = -Infinity;
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => (lastGesture = performance.now()), options);

  // Microtasks run between two listeners only if no script is waiting for the event to end.
  let isScripted = false;
  addEventListener(
    'blur',
    () => {
      isScripted = true;
      queueMicrotask(() => (isScripted = false));
    },
    options,
  );
  addEventListener(
    'blur',
    ({ target, isTrusted }) => {
      if (target !== window || !isTrusted || isScripted) return;
      setTimeout(() => {
        const frame = document.activeElement;
        if (!(frame instanceof HTMLIFrameElement)) return;
        if (isPointedAt(frame) || performance.now() - lastGesture > ACTIVATION_MILLISECONDS)
          onClick(frame);
      });
    },
    options,
  );
}
