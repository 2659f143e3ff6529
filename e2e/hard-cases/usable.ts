import type { Page } from 'playwright/test';
import { expect } from '../support/fixtures';
import { expectScrollsByWheelAndKey } from './checks';
import { site, story, type PageOptions } from './site';

const CONTROLS = `<p><span id="s1">Distances are in kilometres.</span> <button id="b1" onclick="this.textContent='Show kilometres'">Show miles</button> <input id="i1"></p>`;

/** A long story with something to select, press and type into. */
export function article(options: PageOptions = {}, inside = '') {
  return site(story(CONTROLS + inside, 20), options);
}

/** A script that cancels these types of event everywhere but in the dialog. */
export function cancelling(types: string, capture = false) {
  return `for (const type of '${types}'.split(' ')) document.addEventListener(type, (event) => {
    if (event.target.closest?.('.e6s')) return;
    event.preventDefault();
    if (${capture}) event.stopImmediatePropagation();
  }, { passive: false, capture: ${capture} });`;
}

/** The bare mouse, since Playwright's own click tries again until it lands. */
export async function press(page: Page, selector: string) {
  const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
  await page.mouse.click(x + width / 2, y + height / 2);
}

async function expectSharp(page: Page) {
  const faults = await page.locator('h1').evaluate((heading) => {
    const found = [];
    for (let node: Element | null = heading; node; node = node.parentElement) {
      const { filter, opacity } = getComputedStyle(node);
      found.push(filter, opacity);
    }
    return found.filter((value) => value !== 'none' && value !== '1');
  });
  expect(faults, 'the text should be sharp and undimmed').toEqual([]);
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send('Accessibility.getFullAXTree');
  const headings = nodes.filter(({ ignored, role }) => !ignored && role?.value === 'heading');
  expect(headings.map(({ name }) => name?.value)).toContain('The last night train');
}

/** For an `article`: it can be read, and Tab, clicks, typing, selection, the wheel and keys all work. */
export async function expectUsable(page: Page) {
  await expectSharp(page);
  await page.keyboard.press('Tab');
  await expect(page.locator('#r0 a').first(), 'Tab should start at the top').toBeFocused();
  await press(page, '#b1');
  await expect(page.locator('#b1')).toHaveText('Show kilometres');
  await press(page, '#i1');
  await expect(page.locator('#i1')).toBeFocused();
  await page.keyboard.type('a b');
  await expect(page.locator('#i1')).toHaveValue('a b');
  const { x, y, width, height } = (await page.locator('#s1').boundingBox())!;
  await page.mouse.move(x + 1, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width - 1, y + height / 2, { steps: 2 });
  await page.mouse.up();
  expect(await page.evaluate('String(getSelection())')).toBe('Distances are in kilometres.');
  await expectScrollsByWheelAndKey(page);
}
