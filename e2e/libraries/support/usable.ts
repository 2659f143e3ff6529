import type { Page } from 'playwright/test';
import { expectScrollsByWheelAndKey, frames } from '../../hard-cases/checks';
import { expect } from '../../support/fixtures';
import { covers, isDimmed, notes } from './observe';

function roomAroundPage(page: Page) {
  return page.evaluate(() => {
    const { top, bottom } = document.querySelector('#r0')!.getBoundingClientRect();
    const below = document.documentElement.scrollHeight - bottom - scrollY;
    return [top + scrollY, below].filter((room) => Math.abs(room) > 1);
  });
}

/** A smooth scroll that is still running would carry on from the top. */
function returnToTop(page: Page) {
  return page.evaluate(async () => {
    for (let still = 0; still < 4; still = scrollY === 0 ? still + 1 : 0) {
      scrollTo({ top: 0, behavior: 'instant' });
      await new Promise(requestAnimationFrame);
    }
  });
}

/** The bare mouse, since Playwright's own click scrolls and tries again until it lands. */
async function click(page: Page, selector: string) {
  const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
  await page.mouse.click(x + width / 2, y + height / 2);
}

async function expectTabs(page: Page) {
  await page.focus('#k1');
  for (const next of ['#k2', '#k3']) {
    await page.keyboard.press('Tab');
    await expect(page.locator(next), 'Tab should move through the links').toBeFocused();
  }
}

async function expectTypes(page: Page) {
  await click(page, '#k5');
  await page.keyboard.type('Os lo');
  await frames(page, 2);
  await expect(page.locator('#k5'), 'typing should work').toHaveValue('Os lo');
  await expect(page.locator('#k5'), 'the field should keep the focus').toBeFocused();
}

async function expectSelects(page: Page) {
  const { x, y, width, height } = (await page.locator('#k6').boundingBox())!;
  await page.mouse.move(x + 1, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width - 1, y + height / 2, { steps: 2 });
  await page.mouse.up();
  const selected = await page.evaluate(() => getSelection()!.toString());
  expect(selected, 'a drag should select text').toBe('Departures are daily');
}

/** Clicks come last: one outside a dialog can close it, which would lift its locks for Winnow. */
export async function expectUsable(page: Page) {
  await expect.poll(() => covers(page), 'nothing should cover the page').toEqual([]);
  await expect.poll(() => roomAroundPage(page), 'no room should be left for a bar').toEqual([]);
  await expect.poll(() => isDimmed(page), 'nothing should dim or blur the page').toBe(false);
  await expectScrollsByWheelAndKey(page);
  await returnToTop(page);
  await expectTabs(page);
  await click(page, '#k4');
  await expect.poll(() => notes(page), 'a click should reach its handler').toContain('clicked');
  await expectTypes(page);
  await expectSelects(page);
}
