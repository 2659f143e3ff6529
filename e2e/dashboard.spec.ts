import { Ajv } from 'ajv';
import type { Page } from 'playwright/test';
import schema from '../docs/history.schema.json' with { type: 'json' };
import { MAX_HISTORY } from '../src/storage/history/entry';
import { expectGone, expectShown } from './support/checks';
import { expect, launch, SITE, test } from './support/fixtures';
import { leave } from './support/leave';
import { ad, articlePage, consent } from './support/pages';
import { store } from './support/records';
import { downloaded, openDashboard } from './support/tools';

const NOISY = articlePage({ inside: ad('a'), after: consent() });

function column(page: Page, index: number) {
  return page.locator(`tbody td:nth-child(${index})`);
}

async function expectSites(dashboard: Page, sites: string[]) {
  await expect(async () => {
    await dashboard.reload();
    await expect(dashboard.getByLabel('Keep a history')).toBeVisible();
    await expect(column(dashboard, 2)).toHaveText(sites, { timeout: 1000 });
  }).toPass();
}

test('the first run opens the page that explains the levels and shortcuts', async () => {
  const session = await launch(test.info().outputPath('profile'));
  const welcome = () => session.context.pages().find((page) => page.url().endsWith('#welcome'));
  await expect.poll(welcome).toBeDefined();
  await expect(welcome()!.getByRole('term')).toHaveText(['Off', 'Calm', 'Focus']);
  await expect(welcome()!.locator('kbd')).toHaveCount(3);
  await session.close();
});

test('history starts when it is turned on, and is exported and cleared by site', async ({
  winnow,
}) => {
  await winnow.open(NOISY, { url: 'https://before.example/' }).then((page) => page.close());
  const dashboard = await openDashboard(winnow, 'history');
  await dashboard.getByLabel('Keep a history').click();
  await expect(dashboard.getByText('Pages appear here')).toBeVisible();
  await winnow.open(NOISY.replace(/<title>/, '<title>=1+1 <b>'), {
    url: `${SITE}/story?token=secret`,
  });
  await winnow.open(articlePage(), { url: 'https://other.example/story' });
  await expectSites(dashboard, ['other.example', 'news.example']);
  await expect(column(dashboard, 1).last()).toContainText('=1+1 <b>');
  await expect(dashboard.getByRole('term')).toHaveText(['Ads', 'Consent banners']);

  const json = await downloaded(dashboard, 'Export JSON');
  expect(new Ajv().validate(schema, JSON.parse(json))).toBe(true);
  expect(JSON.parse(json).pages).toMatchObject([
    { url: `${SITE}/story`, title: null, blocks: { ad: 1, consent: 1 } },
    { hiddenBlocks: 0 },
  ]);
  await dashboard.getByLabel('Include titles').check();
  expect(await downloaded(dashboard, 'Export CSV')).toMatch(/token=secret,'=1\+1 <b>/);

  await dashboard.getByLabel('Site', { exact: true }).selectOption('news.example');
  await dashboard.getByRole('button', { name: 'Clear this site' }).click();
  await dashboard.getByRole('button', { name: 'Yes, clear' }).click();
  await expect(column(dashboard, 2)).toHaveText(['other.example']);
});

test('a full history is searched, sorted and paged, and drops its oldest page', async ({
  winnow,
}) => {
  await store(winnow, { settings: { history: true } });
  const dashboard = await openDashboard(winnow, 'history');
  await expect(dashboard.getByText('Pages appear here')).toBeVisible();
  await dashboard.evaluate(async (count) => {
    const request = indexedDB.open('history');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction('visits', 'readwrite');
    const figures = {
      level: 'calm',
      genre: null,
      areaShare: null,
      elements: 1,
      requests: null,
      bytes: null,
      milliseconds: 5,
      nodesVisited: 9,
    };
    for (let at = 0; at < count; at++) {
      const site = `s${at % 700}.example`;
      const own = {
        id: String(at),
        site,
        url: `https://${site}/`,
        title: `Page ${at}.`,
        words: at,
        blocks: { ad: at % 7 },
      };
      transaction
        .objectStore('visits')
        .put({ ...figures, ...own, at: Date.now() - (count - at) * 600_000 });
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, MAX_HISTORY);
  await winnow.open(NOISY);
  await expect(async () => {
    await dashboard.reload();
    await expect(column(dashboard, 2).first()).toHaveText('news.example', { timeout: 3000 });
  }).toPass();
  await expect(dashboard.getByText('1 to 50 of 10,000')).toBeVisible();
  await expect(column(dashboard, 5).last()).toHaveText('unknown');
  await dashboard.getByRole('button', { name: 'Visited' }).click();
  await expect(column(dashboard, 1).first()).toHaveText('Page 1.');
  await dashboard.getByRole('button', { name: 'Next' }).click();
  await expect(column(dashboard, 1).first()).toHaveText('Page 51.');
  await dashboard.getByRole('searchbox').fill('PAGE 4321.');
  await expect(column(dashboard, 1)).toHaveText(['Page 4321.']);
});

test('a site is added as people type it, and its slots are in the table', async ({ winnow }) => {
  const page = await winnow.open(NOISY);
  const dashboard = await openDashboard(winnow, 'sites');
  const open = (typed: string) =>
    dashboard
      .getByLabel('Find or add')
      .fill(typed)
      .then(() => dashboard.keyboard.press('Enter'));
  await open('not a site');
  await expect(dashboard.getByRole('alert')).toContainText('is not a site');
  await open(' HTTPS://www.News.Example:8443/a?b ');
  await dashboard.getByLabel('Ads', { exact: true }).selectOption('Keep');
  await expectShown(page, '#a');
  await dashboard.getByRole('button', { name: 'Reset this site' }).click();
  await dashboard.getByRole('button', { name: 'Yes, delete' }).click();
  await expectGone(page, '#a');

  await dashboard.getByRole('link', { name: 'Ad slots' }).click();
  await expect(dashboard.locator('tbody tr')).toHaveText([/^news\.exampleSlot 1 .*never$/]);
});

test('a backup restores settings and rules, and a bad file changes nothing', async ({ winnow }) => {
  await winnow.setLevel('focus');
  const page = await winnow.open(NOISY);
  const { id } = (await winnow.report(page)).blocks.find(({ category }) => category === 'ad')!;
  await winnow.session.ask(page, { type: 'keep', id });
  await leave(winnow, page);
  const dashboard = await openDashboard(winnow, 'settings');
  const backup = await downloaded(dashboard, 'Save a backup');
  await (await winnow.session.controlPage()).evaluate('chrome.storage.local.clear()');

  const choose = (buffer: Buffer) =>
    dashboard
      .locator('[type=file]')
      .setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer });
  const refusals: [string, RegExp][] = [
    [backup.replace('"version": 1', '"version": 2'), /newer Winnow/],
    [backup.replace('"news.example"', '"no such site"'), /is not a site/],
    [backup.padEnd(10_000_001), /at most 10 MB/],
  ];
  for (const [text, cause] of refusals) {
    await choose(Buffer.from(text));
    await expect(dashboard.getByRole('alert')).toHaveText(cause);
    expect(await winnow.storage()).toEqual({});
  }
  await choose(Buffer.from(`\uFEFF${backup.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(dashboard.getByText('Restored. Sites: 0. Rules: 1. Pictures: 0.')).toBeVisible();
  const again = await winnow.open(NOISY);
  await expectGone(again, '#side');
  await expectShown(again, '#a');
});
