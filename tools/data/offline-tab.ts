import type { BrowserContext, Page } from 'playwright';
import { errorMessage } from '../../src/common/error-message';
import type { DataPage } from './datasets';

// The policy stops scripts and requests inside the browser, which is far quicker than routing them.
const OFFLINE_POLICY =
  "default-src data: blob:; script-src 'none'; style-src 'unsafe-inline' data:";

export interface OfflineTab {
  page: Page;
  /** Shows stored HTML at its own address, with its scripts and requests blocked. */
  show(stored: DataPage): Promise<void>;
}

export async function openOfflineTab(context: BrowserContext): Promise<OfflineTab> {
  const page = await context.newPage();
  let body: string | undefined;
  await page.route(/^https?:/, async (route) => {
    const request = route.request();
    if (!request.isNavigationRequest() || request.frame() !== page.mainFrame())
      return route.abort();
    const headers = {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': OFFLINE_POLICY,
    };
    // "No content" keeps the page in place when it has a meta refresh.
    const response = body === undefined ? { status: 204 } : { body, headers };
    body = undefined;
    return route.fulfill(response);
  });
  return {
    page,
    async show(stored: DataPage): Promise<void> {
      body = stored.html();
      if (stored.width) await page.setViewportSize({ width: stored.width, height: 800 });
      await page.goto(stored.url.replace(/#.*/, ''), { timeout: 60_000 });
    },
  };
}

/** Visits every page, two tabs at a time, and returns the results in the pages' order. */
export async function visitAll<Stored extends DataPage, Result>(
  context: BrowserContext,
  pages: Stored[],
  visit: (tab: OfflineTab, stored: Stored) => Promise<Result>,
  tabs: number = 2,
): Promise<Result[]> {
  const results: Result[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    const tab = await openOfflineTab(context);
    while (next < pages.length) {
      const index = next++;
      try {
        results[index] = await visit(tab, pages[index]);
      } catch (error) {
        throw new Error(`Page ${pages[index].id} failed: ${errorMessage(error)}`, { cause: error });
      }
      if (process.stderr.isTTY) process.stderr.write(`${index + 1}/${pages.length}\r`);
    }
    await tab.page.close();
  };
  await Promise.all(Array.from({ length: tabs }, work));
  return results;
}
