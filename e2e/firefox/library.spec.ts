import { expect } from 'playwright/test';
import type { Page } from 'puppeteer-core';
import { articlePage, html } from '../support/pages';
import { test, type Firefox } from './fixtures';

test.describe.configure({ mode: 'default' });

const expectText = (page: Page) =>
  expect.poll(() => page.evaluate(() => document.body.innerText), { timeout: 20_000 });

/** Firefox reports no load of an extension's page, so its text is waited for. */
async function openDashboard(firefox: Firefox, page: Page, view: string) {
  const url = `${await firefox.control('origin')}src/dashboard/index.html#${view}`;
  page.goto(url, { timeout: 0 }).catch(() => undefined);
  await expect(async () =>
    expect(await page.evaluate('document.body.innerText')).toContain('Getting started'),
  ).toPass({ timeout: 20_000 });
  return page;
}

test('a section of an http site is saved through a redirect, and found', async ({ firefox }) => {
  firefox.server.pages.set(
    '/docs/',
    articlePage({ inside: '<p>See <a href="moved">the next page</a> too.</p>' }),
  );
  firefox.server.redirects.set('/docs/moved', '/docs/next');
  firefox.server.pages.set(
    '/docs/next',
    html('<h1>Whimbrels</h1><p>They winter here.</p>', { title: 'Birds' }),
  );
  const page = await openDashboard(
    firefox,
    await firefox.newPage(),
    `section?from=http://${firefox.site}/docs/`,
  );
  await page.locator('::-p-text(Start saving)').click();
  await expectText(page).toContain('Saved: 2. Failed: 0.');
  await page.evaluate(() => (location.hash = 'library?q=whimbrel'));
  await expectText(page).toContain('They winter here.');
});

test('in a container, the dashboard says that the library is elsewhere', async ({ firefox }) => {
  const container = await firefox.browser.createBrowserContext();
  const page = await openDashboard(firefox, await container.newPage(), 'library');
  await expectText(page).toContain('The library is not in this tab');
  await container.close();
});
