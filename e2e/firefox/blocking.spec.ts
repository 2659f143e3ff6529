import { writeFileSync } from 'node:fs';
import { expect } from 'playwright/test';
import type { Page } from 'puppeteer-core';
import { articlePage } from '../support/pages';
import { test, type Firefox } from './fixtures';

test.describe.configure({ mode: 'default' });

async function open(firefox: Firefox, url: string) {
  firefox.server.pages.set('/story', articlePage({}));
  const page = await firefox.newPage();
  await page.goto(url);
  return page;
}

const expectAdLoads = (page: Page) =>
  expect.poll(() =>
    page.evaluate(() =>
      fetch('http://exchange.example/openrtb2/auction', { mode: 'no-cors' }).then(
        Boolean,
        () => false,
      ),
    ),
  );

test('a site that is an address, a file or an odd name is excepted, and others still block', async ({
  firefox,
}) => {
  const file = test.info().outputPath('story.html');
  writeFileSync(file, articlePage({}));
  const names = ['127.0.0.1', '[::1]', 'file:', 'a_b.example', 'a.1', 'bü.example'];
  const sites = Object.fromEntries(names.map((name) => [name, { level: 'off' }]));
  await firefox.control('write', { settings: { blocking: true, sites } });
  await expectAdLoads(await open(firefox, `http://${firefox.site}/story`)).toBe(false);
  const urls = [firefox.server.origin, 'http://a_b.example', 'http://a_b.example.'];
  for (const url of [...urls.map((origin) => `${origin}/story`), `file://${file}`])
    await expectAdLoads(await open(firefox, url)).toBe(true);
});

test('if the browser refuses the rules, none is left and the dashboard says why', async ({
  firefox,
}) => {
  await firefox.control('write', { settings: { blocking: true } });
  const page = await open(firefox, `http://${firefox.site}/story`);
  await expectAdLoads(page).toBe(false);
  // More than Firefox has room for.
  const allowedHosts = Array.from({ length: 2500 }, (_, at) => `h${at}.example`);
  await firefox.control('write', {
    settings: { blocking: true, sites: { 'other.example': { allowedHosts } } },
  });
  await expectAdLoads(page).toBe(true);

  // Firefox reports no load of an extension's page.
  const url = `${await firefox.control('origin')}src/dashboard/index.html#blocking`;
  page.goto(url, { timeout: 0 }).catch(() => undefined);
  await expect(async () =>
    expect(await page.evaluate('document.body.innerText')).toMatch(
      /Nothing is being blocked.*MAX_NUMBER_OF_DYNAMIC_RULES/,
    ),
  ).toPass({ timeout: 20_000 });
});
