import { openShadowRoot } from './dom';

interface ChromiumGlobals {
  chrome?: { dom?: { openOrClosedShadowRoot(element: HTMLElement): ShadowRoot | null } };
}

/** Asking for a closed root is slow in Chromium, so callers say whether one is likely. */
export function shadowRootOf(element: Element, mayBeClosed: boolean): ShadowRoot | null {
  const open = openShadowRoot.call(element);
  if (open || !mayBeClosed || !(element instanceof HTMLElement)) return open;
  const chromium = (globalThis as ChromiumGlobals).chrome?.dom;
  if (chromium) return chromium.openOrClosedShadowRoot(element);
  return (element as { openOrClosedShadowRoot?: ShadowRoot | null }).openOrClosedShadowRoot ?? null;
}
