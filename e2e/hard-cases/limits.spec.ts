import type { Page } from 'playwright/test';
import { append, markup } from '../support/checks';
import { expect, test, type Winnow } from '../support/fixtures';
import { enterIsolatedWorld } from '../support/isolated-world';
import { expectWinnowed, openAt } from './checks';
import { ad, GO, modal, site, story } from './site';

const NOISY = site(story(ad()), {
  after: modal(),
  wrapper: 'inert',
  style: 'body{overflow:hidden}',
});

async function expectWhole(winnow: Winnow, page: Page, state: string, notice: string) {
  await expect.poll(async () => (await winnow.report(page)).state).toBe(state);
  const shown = await page.evaluate(
    (selector) => [...document.querySelectorAll(selector)].map((noise) => noise.checkVisibility()),
    `[${GO}]`,
  );
  expect(new Set(shown)).toEqual(new Set([true]));
  await expect((await winnow.popup(page)).getByText(notice)).toBeVisible();
}

/** Breaks the DOM for the content script alone: the page has its own copy of each prototype. */
async function breakLayoutReads(winnow: Winnow, page: Page) {
  const run = await enterIsolatedWorld(winnow, page);
  await run(
    `void (getComputedStyle = Element.prototype.getBoundingClientRect = () => { throw new Error('No layout today') })`,
  );
}

test('past the element limit the page is left whole, and the popup says so', async ({ winnow }) => {
  const rows = `<div>${'<i></i>'.repeat(500)}</div>`.repeat(502);
  const page = await winnow.open(
    site(story(ad()), {
      after: `<div class="z9">${rows}</div>${modal()}`,
      style: '.z9{display:none}',
    }),
  );
  await expectWhole(winnow, page, 'too-large', 'This page is too large');
  expect(await page.evaluate(() => document.documentElement.outerHTML.includes('winnow'))).toBe(
    false,
  );
});

test('an exception in the first pass leaves the page whole, and the popup says so', async ({
  winnow,
}) => {
  const page = await openAt(winnow, 'off', NOISY);
  const original = await markup(page);
  await breakLayoutReads(winnow, page);
  await winnow.setLevel('focus');
  await expectWhole(winnow, page, 'failed', 'Winnow could not clean this page');
  expect(await markup(page)).toBe(original);
  expect((await winnow.report(page)).error).toContain('No layout today');
});

test('an exception in a later pass undoes the earlier ones', async ({ winnow }) => {
  const page = await openAt(winnow, 'off', NOISY);
  await append(page, '.b7t', ad());
  const original = await markup(page);
  await page.evaluate(() => document.querySelector('.b7t')!.lastElementChild!.remove());
  await winnow.setLevel('calm');
  await expectWinnowed(page);
  await breakLayoutReads(winnow, page);
  await append(page, '.b7t', ad());
  await expectWhole(winnow, page, 'failed', 'Winnow could not clean this page');
  expect(await markup(page)).toBe(original);
});
