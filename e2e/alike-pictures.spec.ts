import type { Page } from 'playwright/test';
import { append, expectGone, expectShown, markup } from './support/checks';
import { expect, SITE, test, type Winnow } from './support/fixtures';
import { enterIsolatedWorld, holdReplies } from './support/isolated-world';
import { articlePage } from './support/pages';
import { expectTally, servePicture } from './support/pictures';
import { store } from './support/records';
import { downloaded, expectToolText, openDashboard, pointAt } from './support/tools';

const OTHER = 'https://other.example';
const CDN = 'https://files.example';

async function hideFromMenu(winnow: Winnow, page: Page, selector: string) {
  await page.locator(selector).click({ button: 'right' });
  await winnow.session.ask(page, { type: 'hide-alike', inPage: true });
}

const withBanner = (src: string) =>
  articlePage({
    inside: `<p id="box"><a href="/offer"><img id="banner" src="${src}" alt="<b>Offer</b>"></a></p>`,
  });

test.beforeEach(async ({ winnow }) => {
  await servePicture(winnow, `${SITE}/banner`, { kind: 'banner' });
  await servePicture(winnow, `${OTHER}/copy`, { kind: 'banner', scale: 0.6, type: 'image/jpeg' });
  await servePicture(winnow, `${OTHER}/unlike`, { kind: 'banner', seed: 2 });
});

test('look-alikes go on any site, at any size, and are restored and forgotten from the popup', async ({
  winnow,
}) => {
  const first = await winnow.open(withBanner('/banner'));
  await winnow.session.ask(first, { type: 'pick', fromMenu: false });
  await pointAt(first, '#banner');
  await first.keyboard.press('p');
  await expectGone(first, '#box');
  expect(JSON.stringify((await winnow.storage()).pictures).length).toBeLessThan(800);

  const page = await winnow.open(
    withBanner('/copy').replace('<h1>', '<img id="unlike" src="/unlike"><h1>'),
    { url: OTHER },
  );
  await expectGone(page, '#box');
  await append(page, '#story', '<img id="late" src="/copy">');
  await expectGone(page, '#late');
  await page.locator('#late').evaluate((late: HTMLImageElement) => (late.src = '/unlike'));
  await expectShown(page, '#unlike', '#late');

  const popup = await winnow.popup(page);
  await expect(popup.getByText('Looks like a picture that you chose to hide')).toBeVisible();
  await popup.getByRole('button', { name: 'Restore' }).click();
  await expectShown(page, '#banner');
  await popup.locator('.choose').click();
  await popup.getByRole('button', { name: 'Forget this picture' }).click();
  await popup.getByRole('button', { name: 'Yes, show it' }).click();
  await expectShown(first, '#banner');
  expect(await markup(first)).not.toContain('data-winnow');
  expect(await winnow.storage()).not.toHaveProperty('pictures');
});

test('a look-alike goes although it was recognised before the page was judged', async ({
  winnow,
}) => {
  await hideFromMenu(winnow, await winnow.open(withBanner('/banner')), '#banner');
  await expect.poll(() => winnow.storage()).toHaveProperty('pictures');
  const page = await winnow.open(articlePage(), { url: OTHER });
  await winnow.session.ask(page, { type: 'show-original', original: true });
  await append(page, '#story', '<img id="copy" src="/copy">');
  const run = await enterIsolatedWorld(winnow, page);
  await run(`{
    const send = chrome.runtime.sendMessage.bind(chrome.runtime);
    chrome.runtime.sendMessage = (message) =>
      send(message).finally(() => (globalThis.isRecognised ||= message.type === 'judge-pictures'));
  }`);
  const { whenHeld, release } = await holdReplies(winnow, page, 'judgements');
  await winnow.session.ask(page, { type: 'show-original', original: false });
  await whenHeld();
  await expect.poll(() => run('globalThis.isRecognised')).toBe(true);
  await release();
  await expectGone(page, '#copy');
});

test('a hidden picture is not saved to the library, even from a tab that is Off', async ({
  winnow,
}) => {
  await hideFromMenu(winnow, await winnow.open(withBanner('/banner')), '#banner');
  await expect.poll(() => winnow.storage()).toHaveProperty('pictures');
  await winnow.setSettings({ level: 'off' });
  const page = await winnow.open(withBanner('/copy').replace('</h1>', '</h1><img src="/unlike">'), {
    url: OTHER,
    settle: false,
  });
  const { html, pictures } = await winnow.session.save(page);
  expect(html).toContain('/unlike');
  expect(JSON.stringify([html, pictures])).not.toContain('/copy');
});

test('look-alikes are read from the screen where their pixels are withheld, and can be undone', async ({
  winnow,
}) => {
  const first = await winnow.open(withBanner(`${OTHER}/copy`));
  await hideFromMenu(winnow, first, '#banner');
  await expectGone(first, '#box');
  await expectToolText(first).toContain('read from the screen');

  await servePicture(winnow, `${CDN}/banner`, { kind: 'banner', type: 'image/webp' });
  const page = await winnow.open(withBanner(`${CDN}/banner`), { url: OTHER });
  await page.locator('#banner').evaluate((banner) => banner.scrollIntoView({ block: 'center' }));
  await expectGone(page, '#box');
  await expectTally(winnow, page).toEqual({ text: 0, fromScreen: 1, unread: 0, failed: 0 });

  await hideFromMenu(winnow, await winnow.open(withBanner(`${OTHER}/unlike`)), '#banner');
  const last = winnow.pages.at(-1)!;
  await expectGone(last, '#box');
  await expectToolText(last).toContain('Undo');
  await last.keyboard.press('Control+z');
  await expectShown(last, '#banner');
  expect((await winnow.storage()).pictures).toMatchObject({ patterns: [{ width: 360 }] });
});

test('look-alikes are read without their hover effect, and not from a slide that lies over them', async ({
  winnow,
}) => {
  const style = '<style>a:hover img{opacity:.6} #slides img{position:absolute;width:600px}</style>';
  const first = await winnow.open(withBanner(`${OTHER}/copy`) + style);
  await hideFromMenu(winnow, first, '#banner');
  await expectGone(first, '#box');
  const slides = `<div id="slides" style="height:240px"><img id="under" src="${OTHER}/unlike"><img id="over" src="${OTHER}/copy"></div>`;
  const page = await winnow.open(articlePage({ inside: slides }) + style);
  await page.locator('#slides').evaluate((box) => box.scrollIntoView({ block: 'center' }));
  await expectGone(page, '#over');
  await expectTally(winnow, page).toMatchObject({ fromScreen: 2 });
  await expectShown(page, '#under');
});

test('look-alikes can be hidden again after a restore, and undoing that keeps the pattern', async ({
  winnow,
}) => {
  const page = await winnow.open(withBanner('/banner'));
  await hideFromMenu(winnow, page, '#banner');
  await expectGone(page, '#box');
  const [{ pictures }, { blocks }] = [await winnow.storage(), await winnow.report(page)];
  await winnow.session.ask(page, { type: 'set-restored', id: blocks[0].id, restored: true });
  await hideFromMenu(winnow, page, '#banner');
  await expectGone(page, '#box');
  await expectToolText(page).toContain('Undo');
  await page.keyboard.press('Control+z');
  await expectShown(page, '#banner');
  expect((await winnow.storage()).pictures).toEqual(pictures);
});

test('look-alikes are listed in the dashboard, and travel in a backup', async ({ winnow }) => {
  const page = await winnow.open(withBanner('/banner'));
  await hideFromMenu(winnow, page, '#banner');
  await expectGone(page, '#box');
  const settings = await openDashboard(winnow, 'settings');
  const backup = await downloaded(settings, 'Save a backup');

  const dashboard = await openDashboard(winnow, 'pictures');
  await expect(dashboard.locator('.rule-list li')).toContainText('<b>Offer</b>600 × 240');
  await dashboard.getByRole('button', { name: 'Forget' }).click();
  await dashboard.getByRole('button', { name: 'Yes, show it' }).click();
  await expectShown(page, '#banner');

  await settings.locator('input[type=file]').setInputFiles({
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(backup),
  });
  await page.bringToFront();
  await expectGone(page, '#box');
});

test('look-alikes are refused with the cause, and a newer list is not overwritten', async ({
  winnow,
}) => {
  await servePicture(winnow, `${SITE}/plain`, { kind: 'plain' });
  const page = await winnow.open(
    withBanner('/banner').replace('<h1>', '<img id="plain" src="/plain"><h1>'),
  );
  await hideFromMenu(winnow, page, '#plain');
  await expectToolText(page).toContain('too plain');
  await hideFromMenu(winnow, page, '#p0');
  await expectToolText(page).toContain('cannot read a picture here');
  await store(winnow, { pictures: { version: 2 } });
  await hideFromMenu(winnow, page, '#banner');
  await expectToolText(page).toContain('newer Winnow');
  expect((await winnow.storage()).pictures).toEqual({ version: 2 });
  await expectShown(page, '#plain', '#banner');
});
