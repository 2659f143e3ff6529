import { deepActiveElement, isVisible } from '../../../page/read/dom';

/** Gives the focus back to where it was before a hidden overlay took it, so that typing and Tab go on from there. */
export function returnFocus(earlier: Element | undefined): void {
  const active = deepActiveElement();
  if (active && isVisible(active)) return;
  if (earlier instanceof HTMLElement && isVisible(earlier))
    return earlier.focus({ preventScroll: true });
  // Tab starts from where the focus last was, which is often the end of the page.
  const { body } = document;
  if (body.hasAttribute('tabindex')) return body.focus({ preventScroll: true });
  body.tabIndex = -1;
  body.focus({ preventScroll: true });
  body.removeAttribute('tabindex');
}
