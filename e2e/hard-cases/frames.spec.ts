import type { Frame, Page } from 'playwright/test';
import { expect, SITE, test, type Winnow } from '../support/fixtures';
import { downloaded } from '../support/tools';
import { findFaults, openAt } from './checks';
import {
  ad,
  banner,
  bare,
  COLOPHON,
  COOKIE_NOTICE,
  GO,
  KEEP,
  MASTHEAD,
  modal,
  NEWSLETTER,
  story,
  times,
} from './site';

test.use({ isolatesSites: true });

const HOST = 'https://pages.host.example';
const NOISY = bare(`<div class="c5m">${story(ad())}</div>`, { after: banner() });
const FILLING = 'style="display:block;width:100%;height:640px;border:0"';

function framing(attributes: string) {
  return `<iframe id="k1" ${attributes} ${FILLING} ${KEEP}></iframe>`;
}

function inline(html: string) {
  return `srcdoc="${html.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;
}

async function frameOf(parent: Page | Frame, selector = '#k1') {
  return (await (await parent.waitForSelector(selector)).contentFrame())!;
}

function expectClean(frame: Page | Frame) {
  // It throws while the frame navigates.
  return expect(async () => expect(await frame.evaluate(findFaults)).toEqual([])).toPass({
    timeout: 10_000,
    intervals: [100],
  });
}

function markup(...frames: (Page | Frame)[]) {
  return Promise.all(frames.map((frame) => frame.evaluate('document.documentElement.outerHTML')));
}

async function inExtension<Value>(winnow: Winnow, page: Page, script: string) {
  const control = await winnow.session.controlPage();
  return control.evaluate<Value>(
    `(async (tabId) => ${script})(${await winnow.session.tabIdOf(page)})`,
  );
}

test("a content frame follows the top page's settings, is in its report, and is restored exactly", async ({
  winnow,
}) => {
  winnow.serve(`${HOST}/story`, NOISY);
  const page = await openAt(
    winnow,
    'off',
    bare(MASTHEAD + ad('Advertisement', 728, 90) + framing(`src="${HOST}/story"`) + COLOPHON),
  );
  const frame = await frameOf(page);
  const original = await markup(page, frame);
  await winnow.setSettings({ sites: { 'pages.host.example': { level: 'off' } } });
  await expectClean(frame);
  const badge = () => inExtension(winnow, page, 'chrome.action.getBadgeText({ tabId })');
  await expect.poll(badge).toBe('3');

  const popup = await winnow.popup(page);
  const row = popup.locator('.block', { hasText: '41 partners' });
  await row.locator('.choose').click();
  await expect(row).toContainText('In the frame that holds the page');
  await expect(row.getByRole('button')).toHaveText([/41 partners/, 'Restore']);
  await row.getByRole('button', { name: 'Restore' }).click();
  await expect(frame.locator('.u4j')).toBeVisible();
  await expect.poll(badge).toBe('2');
  await row.getByRole('button', { name: 'Hide again' }).click();
  await expectClean(frame);
  await popup.getByRole('tab', { name: 'Export' }).click();
  const stats = JSON.parse(await downloaded(popup, 'Export JSON'));
  expect(stats.noise.blocks).toBe(3);
  expect(stats.prompts).toMatchObject([{ kind: 'consent', outcome: 'hidden' }]);
  await popup.close();

  await winnow.setSettings({
    sites: { 'news.example': { level: 'focus', categories: { consent: false } } },
  });
  await expect(frame.locator('.u4j')).toBeVisible();
  await expect(frame.locator('.w8e')).toBeHidden();
  await expectClean(page);
  await winnow.setSettings({ sites: { 'news.example': { level: 'off' } } });
  await expect.poll(() => markup(page, frame)).toEqual(original);
  expect(JSON.stringify(await winnow.storage())).not.toContain('host.example');
});

test('a frame that comes late into a frameset is cleaned, and so is its next page', async ({
  winnow,
}) => {
  const bar = `<iframe src="https://cmp.example/" style="position:fixed;left:0;bottom:0;width:100%;height:140px;border:0" ${GO}></iframe>`;
  winnow.serve('https://cmp.example/', COOKIE_NOTICE);
  winnow.serve(
    `${HOST}/next`,
    bare(story(), { after: bar + modal(NEWSLETTER), style: 'body{overflow:hidden}' }),
  );
  winnow.serve(`${SITE}/wrapper`, bare(`<div id="r0">${framing('')}</div>`));
  const page = await winnow.open(
    '<frameset cols="200,*"><frame src="/menu"><frame id="k1" src="/wrapper"></frameset>',
  );
  const wrapper = await frameOf(page);
  await expect.poll(() => winnow.report(page)).toMatchObject({ state: 'cleaned', blocks: [] });
  await wrapper
    .locator('#r0')
    .evaluate((root, html) => (root.innerHTML = html), framing(inline(NOISY)));
  const frame = await frameOf(wrapper);
  await expectClean(frame);

  await frame.goto(`${HOST}/next`);
  await expectClean(frame);
  await expect(frame.locator('body')).not.toHaveCSS('overflow-y', 'hidden');
  const categories = async () =>
    (await winnow.report(page)).blocks.map(({ category }) => category).sort();
  await expect.poll(categories).toEqual(['consent', 'nag']);
  await wrapper.locator('#k1').evaluate((element) => element.remove());
  await expect.poll(categories).toEqual([]);
});

test('an editor, a login and a player get no script, and a content frame cannot speak for the page', async ({
  winnow,
}) => {
  const others = [
    bare(story(ad()), { script: 'document.designMode = "on"' }),
    bare(`<input type="password">${story(ad())}`),
    bare(`<video style="width:100%;height:100vh"></video>${story(ad(), 2)}`),
  ];
  others.forEach((html, index) => winnow.serve(`${HOST}/${index}`, html));
  winnow.serve(`${HOST}/story`, NOISY);
  const page = await winnow.open(
    bare(
      times(others.length, (index) => `<iframe src="${HOST}/${index}" ${FILLING}></iframe>`) +
        framing(`src="${HOST}/story"`),
    ),
  );
  await expectClean(await frameOf(page));
  const replies = await inExtension(
    winnow,
    page,
    `(await chrome.scripting.executeScript({
      target: { tabId, allFrames: true },
      func: () => window !== top && 'winnowIsAlive' in globalThis &&
        Promise.all([{ type: 'badge', count: 9 }, { type: 'open-site', stored: null }].map((request) => chrome.runtime.sendMessage(request))),
    })).flatMap(({ result }) => result || [])`,
  );
  const refusal = { ok: false, error: 'The message is not a request that this sender may make.' };
  expect(replies).toEqual([refusal, refusal]);
});
