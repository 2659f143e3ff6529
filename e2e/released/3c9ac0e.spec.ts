import type { Page } from 'playwright/test';
import { waitUntilSettled } from '../../tools/browser/extension';
import { expect, type Winnow } from '../support/fixtures';
import { expectFound } from '../support/library';
import { downloaded, openDashboard } from '../support/tools';
import { expectAmong, fieldsOf, pick, saveBackup, tableOf } from './exported';
import {
  expectVisible,
  exportStats,
  loadProfile,
  openAsReleased,
  openExportTab,
  pathOf,
  recent,
  released,
  test,
  type Profile,
} from './release';

const TIDES = 'https://news.example/2027/tides?page=1';
const FED = 'https://shop-news.example/fed';

const profile: Profile = {
  ...JSON.parse(recent('3c9ac0e/profile.json')),
  // The index has a checksum over its dates.
  indexedDB: JSON.parse(released('3c9ac0e/profile.json')).indexedDB,
};

async function load(winnow: Winnow) {
  await loadProfile(winnow, profile);
  const control = await winnow.session.controlPage();
  // The browser's blocking rules are no part of the dump.
  expect(
    await control.evaluate(`chrome.runtime.sendMessage({ type: 'sync-rules' })`),
  ).toMatchObject({ ok: true });
}

/** Runs `use`, the source of a function of the index's store, and gives its request's result. */
function inIndex(page: Page, use: string) {
  return page.evaluate(`new Promise((done) => {
    indexedDB.open('library-index').onsuccess = ({ target: { result: database } }) => {
      (${use})(database.transaction('parts', 'readwrite').objectStore('parts')).onsuccess =
        ({ target }) => done(target.result);
      database.close();
    };
  })`);
}

// The browser's rules outlast the storage that the next test clears.
test.afterEach(async ({ winnow }) => {
  await winnow.setSettings({});
  const control = await winnow.session.controlPage();
  await control.evaluate(`chrome.runtime.sendMessage({ type: 'sync-rules' })`);
});

test('rules of every scope hide and keep the same blocks, and the profile gives the same backup', async ({
  winnow,
}) => {
  await load(winnow);
  for (const url of Object.keys(profile.visibleById)) {
    const page = await openAsReleased(winnow, url, profile);
    expect((await winnow.report(page)).storageError).toBeFalsy();
  }
  const dashboard = await openDashboard(winnow, 'settings');
  expect(await saveBackup(dashboard)).toMatchObject(JSON.parse(recent('3c9ac0e/backup.json')));
  await expect(dashboard.getByRole('alert')).toHaveCount(0);
});

test('the backup restores, and its rules follow their blocks and take no other', async ({
  winnow,
}) => {
  const dashboard = await openDashboard(winnow, 'settings');
  await dashboard.locator('[type=file]').setInputFiles(pathOf('3c9ac0e/backup.json'));
  await expect(dashboard.getByText(/Restored\..*Rules: 8\./)).toBeVisible();
  expect(await saveBackup(await openDashboard(winnow, 'settings'))).toMatchObject(
    JSON.parse(released('3c9ac0e/backup.json')),
  );
  const changed = released('3c9ac0e/pages/tides.html')
    .replace(/(<li class="tile".*?<\/li>)(<li class="tile".*?<\/li>)/, '$2$1')
    .replace(/(<div class="ad-slot".*?<\/div>)(.*?)(<div class="ad-slot".*?<\/div>)/, '$3$2$1')
    .replace(/Our tide calendar.*?<\/a>/, 'Correction: high water is at six, not at five.');
  await expectVisible(await winnow.open(changed, { url: TIDES }), {
    ...profile.visibleById[TIDES],
    promo: true,
  });
});

test('learned sources are listed and block, but for the exceptions, and stats keep every field', async ({
  winnow,
}) => {
  await load(winnow);
  const dashboard = await openDashboard(winnow, 'blocking');
  for (const name of ['cdn.brightmop.example/t/loader.js', 'serve.brightmop.example/c'])
    await expect(dashboard.getByRole('row', { name })).toBeVisible();
  // A learned source's scripts load, and only its addresses with a hint are blocked.
  const fed = released('3c9ac0e/pages/fed.html').replace('/c/1234', '/c?placement_id=1');
  const pixel = '<img src="https://cdn.brightmop.example/p?placement_id=1">';
  const visit = async (url: string, html = fed + pixel) => {
    winnow.serve(url, html);
    const page = await winnow.newPage();
    const refused: string[] = [];
    page.on('requestfailed', (request) => refused.push(new URL(request.url()).host));
    await page.goto(url);
    await waitUntilSettled(page);
    expect(await page.evaluate('window.loaderRan'), url).toBe(true);
    return { page, refused };
  };
  const { page, refused } = await visit(FED, fed);
  expect(refused).toEqual(['serve.brightmop.example']);
  await expect
    .poll(async () => (await winnow.report(page)).prompts)
    .toMatchObject([{ outcome: 'refused' }]);
  const popup = await openExportTab(winnow, page);
  const [stats, earlier] = [await exportStats(popup), JSON.parse(released('3c9ac0e/stats.json'))];
  // Only the script's size was known.
  earlier.blocking.estimatedBytes = null;
  expect(fieldsOf(stats)).toEqual(expect.arrayContaining(fieldsOf(earlier)));
  expect(stats).toMatchObject(pick(earlier, 'version page prompts'));
  expect(stats.blocking.sources).toEqual([earlier.blocking.sources[1]]);

  const rows = tableOf(await downloaded(popup, 'Export CSV'));
  const earlierRows = tableOf(released('3c9ac0e/stats.csv'));
  expect(Object.keys(rows[0])).toEqual(expect.arrayContaining(Object.keys(earlierRows[0])));
  expectAmong(
    rows,
    earlierRows.filter(({ source }) => !source.endsWith('.js')),
    'row url prompt prompt_outcome prompt_undoable source source_reasons source_requests',
  );

  expect((await visit('https://www.unblocked.example/')).refused).toEqual([]);
  expect((await visit('https://www.allowed.example/')).refused).toEqual([
    'serve.brightmop.example',
  ]);
});

test('the stored index answers searches, and the library is exported as before', async ({
  winnow,
}) => {
  await loadProfile(winnow, profile);
  // An index that is built anew would lose this.
  await inIndex(await winnow.session.controlPage(), `store => store.put('stored', 'witness')`);
  const library = await openDashboard(winnow, 'library');
  await expectFound(library, 'whimbrel cafe', ['The locks reopen - The Estuary']);
  await expectFound(library, 'praise', ['In praise of mud - The Estuary']);
  expect(await inIndex(library, `store => store.get('witness')`)).toBe('stored');
  expect(JSON.parse(await downloaded(library, 'Export library'))).toMatchObject(
    JSON.parse(released('3c9ac0e/library.json')),
  );
  await expect(library.getByRole('alert')).toHaveCount(0);
});
