/**
 * The page that an address names. A plain fragment is a place on it, but `#/` and `#!` are routers'.
 * The query is left out: maps and live searches rewrite it many times a second.
 */
export function currentRoute({
  pathname,
  hash,
}: Pick<URL, 'pathname' | 'hash'> = location): string {
  return pathname + (/^#[!/]/.test(hash) ? hash.split('?', 1)[0] : '');
}

/** Calls back when the address may have changed. `pushState` has an event only with the Navigation API. */
export function onHistoryChange(listener: () => void, signal: AbortSignal): void {
  addEventListener('popstate', listener, { signal });
  (globalThis as { navigation?: EventTarget }).navigation?.addEventListener(
    'currententrychange',
    listener,
    { signal },
  );
}
