import type { Page } from 'playwright/test';
import type { Rule } from '../src/storage/rules/rule';
import { expectGone } from './support/checks';
import { expect, test, type Winnow } from './support/fixtures';
import { leave } from './support/leave';
import { ad, articlePage } from './support/pages';
import { openSlotsTab, recordOf, store } from './support/records';
import { alwaysKeep, downloaded, openDashboard } from './support/tools';

const PAGE = articlePage({ inside: `${ad('a')}<p id="mine">Mine.</p>${ad('b')}` });
const KEY = 'rules:news.example';

function rule(id: string, selector: string): Rule {
  const step = { named: [selector], position: 'x', kin: 'x', text: 0, shape: 0, length: 5 };
  return { id, action: 'hide', steps: [step], label: id, created: 1 };
}

async function storedRules(winnow: Winnow) {
  return ((await winnow.storage())[KEY] as { rules: unknown[] }).rules;
}

/** The second click of a double click, wherever the first has put a control. */
async function clickAgain(page: Page, name: string) {
  await page.getByRole('button', { name }).first().hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

function restore(dashboard: Page, rules: Record<string, Rule[]>) {
  const backup = { format: 'winnow-backup', version: 1, settings: {}, rules };
  const buffer = Buffer.from(JSON.stringify(backup));
  return dashboard
    .locator('[type=file]')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
}

test('neither a double click nor a repeated key deletes, or keeps a second block', async ({
  winnow,
}) => {
  const page = await winnow.open(PAGE);
  const popup = await winnow.popup(page);
  await alwaysKeep(popup, 'Advertisement');
  await expect(popup.locator('.choose')).toHaveCount(1);
  await popup.locator('.choose').click();
  await clickAgain(popup, 'Always keep: This site');

  const remove = popup.getByRole('button', { name: 'Remove', exact: true });
  await remove.click();
  await clickAgain(popup, 'Yes, remove');
  await expect(popup.getByRole('alertdialog')).toContainText('cannot be undone');
  await popup.keyboard.press('Enter');
  await expect(popup.getByRole('alertdialog')).toBeHidden();
  await expect(remove).toBeFocused();
  expect((await winnow.report(page)).rules).toHaveLength(1);
  await expectGone(page, '#b');
});

test('an allowance is stored as it is typed', async ({ winnow }) => {
  const popup = await openSlotsTab(winnow, await winnow.open(PAGE));
  await popup.getByLabel('Ads allowed here').selectText();
  await popup.keyboard.type('10');
  await popup.close();
  await expect
    .poll(() => winnow.storage())
    .toMatchObject({ settings: { sites: { 'news.example': { allowance: 10 } } } });
});

test('a damaged rule and invalid selectors are reported, and the rest works', async ({
  winnow,
}) => {
  await leave(winnow, await winnow.open(PAGE));
  const record = (await recordOf(winnow))!;
  const rules = [{ id: 'damaged' }, rule('Broken', 'p[['), rule('Mine', '#mine')];
  await store(winnow, {
    'site:news.example': {
      ...record,
      places: [{ ...record.places[0], selector: 'div[a' }, ...record.places],
    },
    [KEY]: { version: 1, rules },
  });
  const page = await winnow.open(PAGE);
  await expectGone(page, '#a');
  await expectGone(page, '#mine');
  const popup = await winnow.popup(page);
  await expect(popup.getByRole('alert')).toHaveText(/in 1 of 3 entries.*“div\[a”.*“Broken”/);

  await alwaysKeep(popup, 'Advertisement');
  await expect.poll(() => storedRules(winnow)).toMatchObject([...rules, { action: 'keep' }]);
});

test('a backup overwrites no rules that cannot be read', async ({ winnow }) => {
  const stored = {
    [KEY]: { version: 1, rules: [{ id: 'damaged' }] },
    'rules:newer.example': { version: 2, rules: 'kept' },
  };
  await store(winnow, stored);
  const dashboard = await openDashboard(winnow, 'settings');
  const own = [rule('Mine', '#mine')];
  await restore(dashboard, { 'news.example': own, 'www.newer.example': own });
  await expect(dashboard.getByRole('alert')).toHaveText(/newer\.example.*newer Winnow/);
  expect(await winnow.storage()).toEqual(stored);

  await restore(dashboard, { 'news.example': own });
  await expect(dashboard.getByText('Restored.')).toBeVisible();
  expect(await storedRules(winnow)).toEqual([{ id: 'damaged' }, ...own]);
});

test('a damaged history entry is reported, and the others show', async ({ winnow }) => {
  await store(winnow, { settings: { history: true } });
  const dashboard = await openDashboard(winnow, 'history');
  await expect(dashboard.getByText('Pages appear here')).toBeVisible();
  await dashboard.evaluate(async () => {
    const request = indexedDB.open('history');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction('visits', 'readwrite');
    const sound = {
      site: 'a.example',
      url: 'https://a.example/',
      title: 'Sound',
      at: 5,
      level: 'calm',
      genre: null,
      areaShare: null,
      requests: null,
      bytes: null,
      blocks: {},
      elements: 1,
      words: 1,
      milliseconds: 1,
      nodesVisited: 1,
    };
    for (const [id, damage] of [{}, { blocks: null }, { at: 9e15 }].entries())
      transaction.objectStore('visits').put({ ...sound, ...damage, id: String(id) });
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });
  await dashboard.reload();
  await expect(dashboard.getByRole('alert')).toHaveText(/damaged.*: 2\./);
  await expect(dashboard.locator('tbody tr')).toHaveText([/Sound/]);
  expect(JSON.parse(await downloaded(dashboard, 'Export JSON')).pages).toHaveLength(1);
});
