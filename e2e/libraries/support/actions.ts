import type { Page } from 'playwright/test';
import { expect } from '../../support/fixtures';
import type { Action } from './cases';
import { IS_CONTROL } from './fixtures';
import { awaitOpened, notes } from './observe';

/** A page whose buttons show before they respond has a promise, `window.ready`. */
export async function clickEach(page: Page, selectors: string[]) {
  await page.evaluate('window.ready');
  for (const selector of selectors) await page.locator(selector).first().click();
}

export const ask: Action = (page) => page.click('#k7');

/** Clicks `selectors` in turn, after which the page notes `done`. */
export function completes(...selectors: string[]): Action {
  return async (page) => {
    await clickEach(page, selectors);
    await expect.poll(() => notes(page), 'its buttons should work').toContain('done');
  };
}

/** Asks once the manager's own prompt has been judged, and so hidden. */
export function askAfter(prompt: string): Action {
  return async (page) => {
    await awaitOpened(page, prompt);
    // With Winnow off the prompt may lie over the link.
    await (IS_CONTROL ? page.press('#k7', 'Enter') : ask(page));
  };
}
