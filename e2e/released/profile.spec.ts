import type { Page } from 'playwright/test';
import { expect } from '../support/fixtures';
import { openSlotsTab } from '../support/records';
import { openDashboard } from '../support/tools';
import {
  BANK,
  CAFE,
  expectVisible,
  exportStats,
  loadProfile,
  openAsReleased,
  openExportTab,
  profile,
  RIVER,
  test,
  WEIR,
  type Slot,
  type Stats,
} from './release';

function chosen(page: Page, label: string) {
  return page.getByLabel(label, { exact: true }).locator('option:checked');
}

function hiddenFor(reason: string, { blocks }: Stats) {
  return blocks
    .filter(({ reasons }) => reasons.some(({ code }) => code === reason))
    .map(({ category }) => category);
}

test.beforeEach(({ winnow }) => loadProfile(winnow));

for (const [url, rememberedAds] of [
  [RIVER, 2],
  [WEIR, 1],
  [CAFE, 1],
] as const) {
  const site = new URL(url).hostname;
  test(`${site} looks as it did, and its slots are continued, and its places learned anew`, async ({
    winnow,
  }) => {
    const popup = await openExportTab(winnow, await openAsReleased(winnow, url));
    const stats = await exportStats(popup);
    await expect(popup.getByRole('alert')).toHaveCount(0);

    const { slots } = profile.storageLocal[`site:${site}`] as { slots: Slot[] };
    const inOrder = (list: Slot[]) =>
      list.toSorted((a, b) => a.fingerprint.localeCompare(b.fingerprint));
    expect(inOrder(stats.adSlots.slots)).toMatchObject(
      inOrder(slots).map(
        ({ fingerprint, seen, firstSeen, lastUsed, hovers, clicks, restores }) => ({
          fingerprint,
          seen: seen + 1,
          firstSeen,
          lastUsed,
          hovers,
          clicks,
          restores,
        }),
      ),
    );
    // Nothing says that the site's data has not been cleared since the release stored them.
    expect(hiddenFor('remembered', stats)).toEqual([]);
    const next = await exportStats(await openExportTab(winnow, await openAsReleased(winnow, url)));
    const ads = hiddenFor('remembered', next).filter((category) => category === 'ad');
    expect(ads).toHaveLength(rememberedAds);
  });
}

test('a site that was switched off stays so, and resumes its level', async ({ winnow }) => {
  const page = await openAsReleased(winnow, BANK);
  await (await winnow.popup(page)).getByRole('switch').click();
  await expectVisible(page, { story: true, side: false, ad1: false });
});

test('the popup has the queue, and the index keeps its order', async ({ winnow }) => {
  const popup = await openSlotsTab(winnow, await openAsReleased(winnow, RIVER));
  await expect(popup.getByLabel('Ads allowed here')).toHaveValue('1');
  await expect(popup.locator('.slot')).toHaveText([/Hovers1/, /No. 1.*Restores1/, /Never used/]);
  await expect(popup.getByText(/Slot \d replaced Slot \d/)).toBeVisible();
  // An index that was taken for damaged would be rebuilt in the order of the names.
  expect((await winnow.storage()).siteIndex).toMatchObject({
    sites: ['news.example', 'xn--bcher-kva.example', 'docs.example'].map((site) => [
      site,
      expect.any(Number),
    ]),
  });
});

test('the dashboard shows the settings, rules, pictures and slots', async ({ winnow }) => {
  const dashboard = await openDashboard(winnow, 'settings');
  const expectNoDamage = () => expect(dashboard.getByRole('alert')).toHaveCount(0);
  const show = (view: string) => dashboard.locator(`nav a[href="#${view}"]`).click();
  await expect(dashboard.getByRole('radio', { name: 'Calm' })).toBeChecked();
  await expect(dashboard.getByLabel('Floating promos')).not.toBeChecked();
  await expect(dashboard.getByLabel('Share bars')).toBeChecked();
  await expect(dashboard.getByLabel('Days unused')).toHaveValue('365');
  await expect(chosen(dashboard, 'Replacement')).toHaveText('LRU-WAR');
  await expectNoDamage();

  await show('sites');
  const sites = dashboard.locator('.site summary');
  await expect(sites).toHaveText([
    /bank\.example.*Off/,
    /docs\.example.*Focus/,
    /news\.example.*Calm.*rules: 2/,
    /(xn--bcher-kva|bücher)\.example.*Calm/,
  ]);
  await sites.nth(2).click();
  await expect(dashboard.locator('.rule-list li')).toHaveText([
    /Keep Facebook Twitter Email/,
    /Hide Weather Rain until Thursday/,
  ]);
  await expectNoDamage();

  await show('pictures');
  await expect(dashboard.locator('.rule-list li')).toHaveText([
    /Spring offer.*600 × 240.*news\.example/,
  ]);
  await expectNoDamage();

  await show('slots');
  const rows = dashboard.locator('tbody tr');
  await expect(rows).toHaveCount(5);
  await expect(rows.filter({ hasText: 'news.example' })).toHaveCount(3);
  await expectNoDamage();
});
