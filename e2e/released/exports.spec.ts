import type { Page } from 'playwright/test';
import { expect } from '../support/fixtures';
import { expectFound, openEmptyLibrary, titles } from '../support/library';
import { downloaded, openDashboard } from '../support/tools';
import { expectAmong, fieldsOf, pick, saveBackup, tableOf } from './exported';
import {
  exportStats,
  loadProfile,
  openAsReleased,
  openExportTab,
  pathOf,
  recent,
  released,
  RIVER,
  test,
  WEIR,
  type Stats,
} from './release';

const CAFE_TITLE = 'Café Müller — 川の記録';

async function expectLibrary(library: Page, archive: string) {
  await expect(library.getByText('Saved pages: 3')).toBeVisible();
  await expect(library.getByRole('alert')).toHaveCount(0);
  expect(JSON.parse(await downloaded(library, 'Export library'))).toMatchObject(
    JSON.parse(archive),
  );
  await expectFound(library, 'Straße', [CAFE_TITLE]);
  await expectFound(library, 'sluice', ['Maintaining the weir']);
  await titles(library).click();
  await expect(library.locator('article pre')).toContainText('sluice --open 3');
}

test('the stored profile gives the released backup', async ({ winnow }) => {
  await loadProfile(winnow);
  const backup = await saveBackup(await openDashboard(winnow, 'settings'));
  expect(backup).toMatchObject(JSON.parse(recent('backup.json')));
});

test('the released backup restores, takes effect, and is saved the same', async ({ winnow }) => {
  const dashboard = await openDashboard(winnow, 'settings');
  await dashboard.locator('[type=file]').setInputFiles(pathOf('backup.json'));
  await expect(dashboard.getByText('Restored. Sites: 4. Rules: 2. Pictures: 1.')).toBeVisible();
  const backup = await saveBackup(await openDashboard(winnow, 'settings'));
  expect(backup).toMatchObject(JSON.parse(released('backup.json')));
  await openAsReleased(winnow, WEIR);
});

test('the stored library is searched, read and exported as before', async ({ winnow }) => {
  await loadProfile(winnow);
  const library = await openDashboard(winnow, 'library');
  // The pages are known again by their keys, so none is doubled.
  await library.locator('[type=file]').setInputFiles(pathOf('library.json'));
  await expect(library.getByText('Pages added: 0. Already here: 3.')).toBeVisible();
  await expectLibrary(library, recent('library.json'));
});

test('the released library file imports whole', async ({ winnow }) => {
  const library = await openEmptyLibrary(winnow);
  await library.locator('[type=file]').setInputFiles(pathOf('library.json'));
  await expectLibrary(library, released('library.json'));
});

test('the stored history is listed and exported as before', async ({ winnow }) => {
  await loadProfile(winnow);
  const dashboard = await openDashboard(winnow, 'history');
  await expect(dashboard.getByLabel('Keep a history')).toBeChecked();
  await expect(dashboard.locator('tbody td:first-child')).toHaveText([
    CAFE_TITLE,
    'Maintaining the weir',
    'The river rises again',
    'The ferry keeps running',
    'The river rises again',
  ]);
  await expect(dashboard.getByRole('alert')).toHaveCount(0);

  await dashboard.getByLabel('Include titles').check();
  expect(JSON.parse(await downloaded(dashboard, 'Export JSON'))).toMatchObject({
    ...JSON.parse(recent('history.json')),
    exportedAt: expect.stringMatching(/^\d{4}-.+Z$/),
    extensionVersion: expect.any(String),
  });
  expect(tableOf(await downloaded(dashboard, 'Export CSV'))).toMatchObject(
    tableOf(recent('history.csv')),
  );
});

// Timings, sizes on the screen and totals are left out: they depend on the machine, or grow with better cleaning.
test("a page's stats and Markdown are exported as before", async ({ winnow }) => {
  await loadProfile(winnow);
  const popup = await openExportTab(winnow, await openAsReleased(winnow, RIVER));

  const [stats, earlier] = [await exportStats(popup), JSON.parse(recent('stats.json')) as Stats];
  const fields = fieldsOf(stats);
  expect(fieldsOf(earlier).filter((field) => !fields.includes(field))).toEqual([]);
  expect(stats).toMatchObject({
    ...pick(earlier, 'version page'),
    adSlots: pick(earlier.adSlots, 'allowance policy replacements'),
  });
  const ofBlock = 'category excerpt elements words restored allowed';
  expectAmong(stats.blocks, earlier.blocks, ofBlock);
  expectAmong(stats.adSlots.slots, earlier.adSlots.slots, 'fingerprint position lapsed');

  const rows = tableOf(await downloaded(popup, 'Export CSV'));
  const earlierRows = tableOf(recent('stats.csv'));
  expect(Object.keys(rows[0])).toEqual(expect.arrayContaining(Object.keys(earlierRows[0])));
  expect(rows[0]).toMatchObject(
    pick(earlierRows[0], 'row title genre level state allowance policy'),
  );
  const ofSlot = 'slot queue_position hovers clicks restores first_seen last_used lapsed';
  expectAmong(rows, earlierRows, `row version url ${ofSlot} ${ofBlock}`);

  expect(await downloaded(popup, 'Save')).toBe(released('page.md'));
});
