import browser from 'webextension-polyfill';
import { siteOf } from '../../common/site';
import type { PageSender } from '../../protocol/sender';
import { askTab } from '../../protocol/transport';

/** In `storage.session`, with the site for a value. */
export const TAB_FOCUS_PREFIX = 'tabFocus:';

/** A private tab's has another prefix, and so goes with the private session. */
function keyOf({ tabId, isPrivate }: PageSender): string {
  return `${isPrivate ? 'private:' : ''}${TAB_FOCUS_PREFIX}${tabId}`;
}

export function rememberTabFocus(page: PageSender, on: boolean): Promise<void> {
  const { session } = browser.storage;
  return on ? session.set({ [keyOf(page)]: siteOf(page.url) }) : session.remove(keyOf(page));
}

/** Carries Focus over to the tab's next page, for as long as that is on the same site. */
export async function resumeTabFocus(page: PageSender): Promise<void> {
  const key = keyOf(page);
  const site = (await browser.storage.session.get(key))[key];
  if (site === undefined) return;
  if (site === siteOf(page.url)) await askTab(page, { type: 'focus-tab', on: true });
  else if (page.isActive) await rememberTabFocus(page, false);
}
