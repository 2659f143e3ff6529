import type { Page } from 'playwright/test';
import { DAY } from '../src/storage/site-record/limits';
import { expectGone, expectShown, markup } from './support/checks';
import { expect, test, type Winnow } from './support/fixtures';
import { leave } from './support/leave';
import { ad, articlePage, paragraphs } from './support/pages';
import { openSlotsTab, recordOf, store } from './support/records';

const THREE_ADS = articlePage({
  inside: ad('a') + paragraphs(1, 20) + ad('b') + paragraphs(9, 21) + ad('c'),
});

function allow(winnow: Winnow, allowance: number, level = 'calm') {
  return store(winnow, { settings: { level, sites: { 'news.example': { allowance } } } });
}

/** In page order. */
async function slotsOf(winnow: Winnow, page: Page) {
  const { adSlots } = await winnow.report(page);
  return adSlots!.slots.toSorted((a, b) => a.fingerprint.localeCompare(b.fingerprint));
}

async function restore(winnow: Winnow, page: Page, index: number, restored = true) {
  const id = (await slotsOf(winnow, page))[index].blockId!;
  await winnow.session.ask(page, { type: 'set-restored', id, restored });
}

test('free places fill in page order, and a restore replaces the least recently used', async ({
  winnow,
}) => {
  const page = await winnow.open(THREE_ADS);
  await expectGone(page, '#a', '#b', '#c');
  const popup = await openSlotsTab(winnow, page);
  await popup.getByLabel('Ads allowed here').fill('2');
  await popup.keyboard.press('Enter');
  await expectShown(page, '#a', '#b');
  await expectGone(page, '#c');

  const row = (name: string) => popup.locator('.slot', { hasText: name });
  await row('Slot 3').getByRole('button', { name: 'Restore' }).click();
  await expectShown(page, '#a', '#c');
  await expectGone(page, '#b');
  await expect(popup.getByText('Slot 3 replaced Slot 2')).toBeVisible();
  await expect(popup.locator('.slot')).toHaveText([
    /No. 2 Slot 1/,
    /^\s*Slot 2.*Never used/,
    /No. 1 Slot 3.*Restores1/,
  ]);

  const later = await winnow.open(THREE_ADS);
  await expectShown(later, '#a', '#c');
  await expectGone(later, '#b');
  await restore(winnow, later, 1);
  for (const tab of [later, page]) {
    await expectShown(tab, '#b', '#c');
    await expectGone(tab, '#a');
  }
});

test('a slot that is hidden again, or unused for too long, gives up its place', async ({
  winnow,
}) => {
  await allow(winnow, 1);
  const page = await winnow.open(THREE_ADS);
  await restore(winnow, page, 0, false);
  await expectShown(page, '#b');
  await restore(winnow, page, 2);
  await leave(winnow, page);

  const record = (await recordOf(winnow))!;
  for (const slot of record.slots) {
    slot.lastUsed &&= slot.lastUsed - 31 * DAY;
    slot.shownSince &&= slot.shownSince - 31 * DAY;
  }
  await store(winnow, { 'site:news.example': record });
  await expectGone(await winnow.open(THREE_ADS), '#a', '#b', '#c');
});

test('a used slot keeps its place whichever ad loads first', async ({ winnow }) => {
  await allow(winnow, 1);
  await restore(winnow, await winnow.open(THREE_ADS), 1);
  const page = await winnow.open(THREE_ADS.replace(ad('a'), ''));
  await page
    .locator('#p2')
    .evaluate((paragraph, html) => paragraph.insertAdjacentHTML('afterend', html), ad('a'));
  await expectGone(page, '#a', '#c');
  await expectShown(page, '#b');
});

test('an allowed slot shows in Focus, and Off still undoes everything', async ({ winnow }) => {
  const html = articlePage().replace('</aside>', `${ad('a')}</aside>`);
  await winnow.setLevel('off');
  const page = await winnow.open(html, { settle: false });
  const original = await markup(page);
  await allow(winnow, 1, 'focus');
  await expectGone(page, '#side ul', '#bottom');
  await expectShown(page, '#a');
  await winnow.setLevel('off');
  await expect.poll(() => markup(page)).toBe(original);
});

test('hovers, clicks into a frame of another site and viewable time are counted', async ({
  winnow,
}) => {
  await allow(winnow, 3);
  const page = await winnow.open(THREE_ADS);
  const usage = async (index: number) => (await slotsOf(winnow, page))[index];
  await page.locator('#a small').hover();
  await expect.poll(() => usage(0)).toMatchObject({ hovers: 1, clicks: 0, hidden: 0 });
  await page.locator('#a small').click();
  await expect.poll(() => usage(0)).toMatchObject({ clicks: 1, lastUsed: expect.any(Number) });
  await expect.poll(async () => (await usage(0)).viewableMilliseconds).toBeGreaterThanOrEqual(1000);
  expect(await usage(2)).toMatchObject({ seen: 1, viewableMilliseconds: 0, lastUsed: null });

  // Playwright's input goes straight to the frame, so the page sees no pointer over it unless it rests beside it.
  await page.locator('#c small').hover();
  await expect.poll(() => usage(2)).toMatchObject({ hovers: 1 });
  const { x, y } = (await page.locator('#c iframe').boundingBox())!;
  await page.mouse.click(x + 100, y + 100);
  await expect.poll(() => usage(2)).toMatchObject({ clicks: 1 });
});

test('a tap into a frame counts, though no pointer was seen over it', async ({ winnow }) => {
  await allow(winnow, 1);
  const page = await winnow.open(THREE_ADS);
  await page
    .frameLocator('#a iframe')
    .locator('html')
    .click({ position: { x: 5, y: 2 }, force: true });
  await expect.poll(async () => (await slotsOf(winnow, page))[0].clicks).toBe(1);
});

test('a page cannot forge use', async ({ winnow }) => {
  await allow(winnow, 3);
  const page = await winnow.open(THREE_ADS);
  await page.mouse.move(20, 400);
  await page.evaluate(() => {
    const slot = document.querySelector<HTMLElement>('#a')!;
    for (const type of ['pointerover', 'pointermove', 'click', 'auxclick'])
      slot.dispatchEvent(
        new PointerEvent(type, { bubbles: true, composed: true, button: 1, screenX: 5 }),
      );
    slot.click();
    slot.querySelector('iframe')!.focus();
    setTimeout(() => focus(), 100);
    setTimeout(() => slot.querySelector('iframe')!.contentWindow!.focus(), 200);
    dispatchEvent(new FocusEvent('blur'));
    // Under the resting pointer.
    Object.assign(slot.style, { position: 'fixed', left: '0', top: '390px' });
  });
  await expect
    .poll(async () => (await slotsOf(winnow, page))[0].viewableMilliseconds)
    .toBeGreaterThan(1000);
  expect((await slotsOf(winnow, page)).map(({ lastUsed }) => lastUsed)).toEqual([null, null, null]);
  expect(
    await page.evaluate('globalThis.chrome?.storage ?? globalThis.chrome?.runtime'),
  ).toBeUndefined();
});
