import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { PageContentSchema } from './store/page';
import { siteOf } from '../../common/site';
import { savePage } from './store/database';
import { readTabContent } from './read-tab';

/** The worker does this, so that it ends even if the popup closes. Returns the saved page's id. */
export async function saveTab(tabId: number): Promise<string> {
  const { incognito, url = '' } = await browser.tabs.get(tabId);
  if (incognito) throw new Error('Winnow saves nothing from a private window.');
  const { success, output } = v.safeParse(PageContentSchema, await readTabContent(tabId));
  if (!success) throw new Error('Only web pages and local files can be saved.');
  if (siteOf(output.url) !== siteOf(url)) throw new Error('The tab has gone to another site.');
  return savePage(output);
}
