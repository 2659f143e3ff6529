import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { PageContentSchema } from '../core/library/page';
import { siteOf } from '../core/site';
import { savePage } from '../platform/library-db';
import { readTabContent } from '../platform/saver';

/** The worker does this, so that it ends even if the popup closes. Returns the saved page's id. */
export async function saveTab(tabId: number): Promise<string> {
  const { incognito, url = '' } = await browser.tabs.get(tabId);
  if (incognito) throw new Error('Winnow saves nothing from a private window.');
  const { success, output } = v.safeParse(PageContentSchema, await readTabContent(tabId));
  if (!success) throw new Error('Only web pages and local files can be saved.');
  if (siteOf(output.url) !== siteOf(url)) throw new Error('The tab has gone to another site.');
  return savePage(output);
}
