import { INSPECTOR_TAG, isPageElement, localName } from '../../../page/read/dom';
import { shadowRootOf } from '../../../page/read/shadow-root';

/** The page's innermost element at a point, through open and closed shadow roots. */
export function elementAt(
  x: number,
  y: number,
  tree: Document | ShadowRoot = document,
): Element | undefined {
  const element = tree
    .elementsFromPoint(x, y)
    .find(
      (candidate) =>
        candidate.getRootNode() === tree && localName.call(candidate) !== INSPECTOR_TAG,
    );
  if (!element || isPageElement(element)) return undefined;
  const root = shadowRootOf(element, true);
  return (root && elementAt(x, y, root)) ?? element;
}

/** Where picking by keyboard starts: what lies in the middle of the window, which is where a dialog is too. */
export function firstInView(): Element | undefined {
  return [0.5, 0.3, 0.15, 0.05]
    .flatMap((down) => [0.5, 0.25].map((across) => [across * innerWidth, down * innerHeight]))
    .map(([x, y]) => elementAt(x, y))
    .find(Boolean);
}
