import { expect, type Page } from 'playwright/test';

/** Present but not shown: `toBeHidden` alone would pass for a misspelt selector. */
export async function expectGone(page: Page, ...selectors: string[]) {
  for (const selector of selectors) {
    await expect(page.locator(selector)).toBeAttached();
    await expect(page.locator(selector), `${selector} should be hidden`).toBeHidden();
  }
}

export async function expectShown(page: Page, ...selectors: string[]) {
  for (const selector of selectors)
    await expect(page.locator(selector), `${selector} should show`).toBeVisible();
}

export async function expectScrolls(page: Page) {
  const before = await page.evaluate(() => scrollY);
  await page.mouse.move(400, 300);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
}

export function markup(page: Page) {
  return page.evaluate(() => document.documentElement.outerHTML);
}

export function append(page: Page, selector: string, html: string) {
  return page
    .locator(selector)
    .evaluate((element, added) => element.insertAdjacentHTML('beforeend', added), html);
}
