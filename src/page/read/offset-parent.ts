import { offsetParent } from './dom';

const IS_FIREFOX = 'mozInnerScreenX' in globalThis;

/**
 * Only those lack an offset parent, and asking for it costs far less than a style. Firefox 140,
 * though, gives a fixed element the body.
 */
export function mayBeFixedOrUnrendered(element: HTMLElement): boolean {
  const parent = offsetParent.call(element);
  return parent === null || (IS_FIREFOX && parent === document.body);
}
