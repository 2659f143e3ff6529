import browser from 'webextension-polyfill';

export function dashboardUrl(view: string, parameters: Record<string, string> = {}): string {
  const query = String(new URLSearchParams(parameters));
  return browser.runtime.getURL(`src/dashboard/index.html#${view}${query && `?${query}`}`);
}
