import browser from 'webextension-polyfill';

/** A private window starts from what is stored under `key`, and keeps its changes in memory. */
export async function readChoices(key: string, isPrivate: boolean): Promise<unknown> {
  const own = isPrivate ? (await browser.storage.session.get(key))[key] : undefined;
  return own ?? (await browser.storage.local.get(key))[key];
}

/** An empty list leaves no key on disk, so that pages need not ask for it. */
export function writeChoices(
  entry: Record<string, unknown>,
  isEmpty: boolean,
  isPrivate: boolean,
): Promise<void> {
  if (isPrivate) return browser.storage.session.set(entry);
  return isEmpty
    ? browser.storage.local.remove(Object.keys(entry))
    : browser.storage.local.set(entry);
}
