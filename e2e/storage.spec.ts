import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_SLOTS_PER_VISIT } from '../src/storage/site-record/limits';
import { launchWithExtension } from '../tools/browser/extension';
import { append, expectGone } from './support/checks';
import { expect, test, Winnow } from './support/fixtures';
import { leave } from './support/leave';
import { ad, articlePage, paragraphs } from './support/pages';
import { openSlotsTab, recordOf, store } from './support/records';

const PAGE = articlePage({ inside: ad('a') });
const OTHER = { url: 'https://other.example/story' };

test("an endless feed fills neither its own site's record nor another's", async ({ winnow }) => {
  await leave(winnow, await winnow.open(PAGE, OTHER));
  const other = await recordOf(winnow, 'other.example');
  const page = await winnow.open(PAGE);
  const item = (index: number) =>
    `${paragraphs(1, index)}<div id="f${index}" class="ad-slot" data-ad-slot="1" style="height:250px"></div>`;
  for (let batch = 0; batch < 3; batch++) {
    await append(
      page,
      '#story',
      Array.from({ length: 50 }, (_, index) => item(50 * batch + index)).join(''),
    );
    await expectGone(page, `#f${50 * batch + 49}`);
  }
  expect((await winnow.report(page)).adSlots!.slots).toHaveLength(MAX_SLOTS_PER_VISIT);
  expect(await recordOf(winnow, 'other.example')).toEqual(other);
});

test('a damaged record is reported and kept, until the user forgets it', async ({ winnow }) => {
  const damaged = { version: 1, slots: [], places: [null] };
  await store(winnow, { 'site:news.example': damaged });
  await leave(winnow, await winnow.open(PAGE, OTHER));
  const page = await winnow.open(PAGE);
  await expectGone(page, '#a');
  const popup = await openSlotsTab(winnow, page);
  await expect(popup.getByRole('alert')).toContainText('The record of news.example is damaged');
  expect(await recordOf(winnow)).toEqual(damaged);

  await popup.getByRole('button', { name: 'Forget this site' }).click();
  await popup.getByRole('button', { name: 'Yes, forget' }).click();
  await expect(popup.getByRole('alert')).toBeHidden();
  expect((await recordOf(winnow, 'other.example'))!.slots).toHaveLength(1);
});

test('a full quota is reported, and what could not be stored follows once there is room', async () => {
  // A copy that has a quota stands in for a full disk.
  const extensionDir = test.info().outputPath('extension');
  cpSync(process.env.WINNOW_DIST!, extensionDir, { recursive: true });
  const manifest = join(extensionDir, 'manifest.json');
  writeFileSync(manifest, readFileSync(manifest, 'utf8').replace('"unlimitedStorage",', ''));
  const winnow = new Winnow(
    await launchWithExtension({ extensionDir, headless: true, loopbackOnly: true }),
  );
  await winnow.startServing();
  await leave(winnow, await winnow.open(PAGE, OTHER));
  const other = await recordOf(winnow, 'other.example');
  const control = await winnow.session.controlPage();
  await control.evaluate(`chrome.storage.local.getBytesInUse().then((used) =>
    chrome.storage.local.set({ filler: 'x'.repeat(chrome.storage.local.QUOTA_BYTES - used - 50) }))`);
  const page = await winnow.open(PAGE);
  await expectGone(page, '#a');
  await expect((await winnow.popup(page)).getByRole('alert')).toContainText(
    /could not be stored.*quota/i,
  );

  await control.evaluate("chrome.storage.local.remove('filler')");
  expect(await winnow.report(page)).toMatchObject({
    storageError: null,
    adSlots: { slots: [{ seen: 1 }] },
  });
  expect(await recordOf(winnow, 'other.example')).toEqual(other);
  await winnow.session.close();
});

test('forgetting all sites asks twice, and keeps the settings', async ({ winnow }) => {
  await winnow.setLevel('calm');
  await leave(winnow, await winnow.open(PAGE, OTHER));
  const popup = await openSlotsTab(winnow, await winnow.open(PAGE));
  await popup.getByRole('button', { name: 'Forget all sites' }).click();
  expect(await recordOf(winnow)).toBeDefined();
  await popup.getByRole('button', { name: 'Yes, forget all sites' }).click();
  await expect(popup.getByText('Winnow knows no ad slots on this site.')).toBeVisible();
  expect(await winnow.storage()).toEqual({ settings: { level: 'calm' } });
});
