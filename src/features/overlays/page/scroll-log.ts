const MAX_ENTRIES = 20;

/** `reverted`: it moved, and is back. `held`: it never moved, or a handler put it back at once. */
export type Scrolled = 'moved' | 'reverted' | 'held';

/**
 * Returns a function that says how the page has scrolled since a time. Positions are logged because
 * the browser may have scrolled before a passive listener hears of the wheel.
 */
export function logScrolling(signal: AbortSignal): (since: number) => Scrolled {
  let log = [{ at: 0, top: scrollY }];
  let paneScrolledAt = 0;
  function note({ target }: Event): void {
    const at = performance.now();
    if (target !== document) return void (paneScrolledAt = at);
    const entry = { at, top: scrollY };
    log = [...log.slice(1 - MAX_ENTRIES), entry];
    // Added now, this comes after the page's own handlers.
    addEventListener('scroll', () => (entry.top = scrollY), { once: true, passive: true, signal });
  }
  addEventListener('scroll', note, { capture: true, passive: true, signal });
  return (since) => {
    if (paneScrolledAt >= since || log.findLast(({ at }) => at < since)?.top !== scrollY)
      return 'moved';
    return log.some(({ at, top }) => at >= since && top !== scrollY) ? 'reverted' : 'held';
  };
}
