import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright';
import { errorMessage } from '../../src/common/error-message';
import { withDeadline } from './deadline';

const POLL_MILLISECONDS = 25;

async function hasSettled(page: Page): Promise<boolean> {
  try {
    return await page.evaluate(() => performance.getEntriesByName('winnow:settled').length > 0);
  } catch (error) {
    // The page redirected, and the next document gets its own mark.
    if (errorMessage(error).includes('Execution context was destroyed')) return false;
    throw error;
  }
}

/** Polls from Node, because a page's CSP can block `waitForFunction` and timers in the page. */
export async function waitUntilSettled(page: Page, timeout = 15_000): Promise<void> {
  const end = Date.now() + timeout;
  const message = `Winnow did not finish cleaning ${page.url()} within ${timeout / 1000} s.`;
  while (!(await withDeadline(hasSettled(page), Math.max(1, end - Date.now()), message))) {
    if (Date.now() >= end) throw new Error(message);
    await sleep(POLL_MILLISECONDS);
  }
}
