import { getAttribute, isRendered, selectAll, setAttribute } from '../../read/dom';
import type { Change } from '../repair-marks';

const SAMPLES = 5;
const MAX_CANDIDATES = 100;
const MAX_CLASSES = 30;

/** Whether the page's first links and passages all let the pointer through. */
export function ignoresPointer(): boolean {
  const samples = selectAll(document.body, 'a[href], p')
    .slice(0, MAX_CANDIDATES)
    .filter(isRendered)
    .slice(0, SAMPLES);
  return (
    samples.length > 0 && samples.every((part) => getComputedStyle(part).pointerEvents === 'none')
  );
}

function liftClass(root: Element, name: string, isStillWanted: () => boolean): Change {
  return () => {
    const original = getAttribute.call(root, 'class') ?? '';
    root.classList.remove(name);
    const lifted = getAttribute.call(root, 'class');
    return () => {
      if (!isStillWanted()) return;
      if (getAttribute.call(root, 'class') === lifted) setAttribute.call(root, 'class', original);
      else root.classList.add(name);
    };
  };
}

/**
 * For a rule such as `.touring * { pointer-events: none }`. Overriding it would also make solid the
 * layers that are meant to let clicks through, so its class is found by trial and lifted.
 */
export function planRootClass(overlayRemains: () => boolean): Change[] {
  if (!ignoresPointer()) return [];
  for (const root of [document.body, document.documentElement]) {
    for (const name of [...root.classList].slice(-MAX_CLASSES).toReversed()) {
      const undo = liftClass(root, name, () => true)();
      const isCause = !ignoresPointer();
      undo();
      if (isCause) return [liftClass(root, name, overlayRemains)];
    }
  }
  return [];
}
