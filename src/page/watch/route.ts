// Pages tidy these away with `replaceState`.
const TRACKING_PARAMETER = /[?&](?:utm_\w+|\w*clid|mc_[ce]id|_ga|ref)=[^&]*/g;

/** The page that an address names. A plain fragment is a place on it; `#/` and `#!` are routers'. */
export function currentRoute(): string {
  const { pathname, search, hash } = location;
  return (
    pathname +
    search.replace(TRACKING_PARAMETER, '').replace(/^[?&]/, '?').replace(/^\?$/, '') +
    (/^#[!/]/.test(hash) ? hash : '')
  );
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
