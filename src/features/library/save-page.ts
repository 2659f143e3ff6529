import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { siteOf } from '../../common/site';
import type { Address } from '../../protocol/address';
import { readTabContent } from './read-tab';
import { savePage } from './store/database';
import { PageContentSchema } from './store/page';

/** The worker does this, so that it ends even if the popup closes. Returns the saved page's id. */
export async function saveTab(address: Address): Promise<string> {
  const { incognito, url = '' } = await browser.tabs.get(address.tabId);
  if (incognito) throw new Error('Winnow saves nothing from a private window.');
  const { success, output } = v.safeParse(PageContentSchema, await readTabContent(address));
  if (!success) throw new Error('Only web pages and local files can be saved.');
  if (siteOf(output.url) !== siteOf(url)) throw new Error('The tab has gone to another site.');
  return savePage(output);
}
