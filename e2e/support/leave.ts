import type { Page } from 'playwright/test';
import type { Winnow } from './fixtures';

/**
 * Closes a page once it has nothing more to store. After a bare `close` the worker may still be
 * writing the site's record, over whatever the test puts there.
 */
export async function leave(winnow: Winnow, page: Page) {
  await winnow.report(page);
  // This ends the cleaning, so no event follows, and is answered once the last one is stored.
  await winnow.session.ask(page, { type: 'show-original', original: true });
  await page.close();
}
