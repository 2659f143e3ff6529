import type { Frame, Page } from 'playwright/test';
import type { Settings } from '../src/storage/settings/settings';
import { expectGone } from './support/checks';
import { expect, launch, test, Winnow } from './support/fixtures';
import { articlePage } from './support/pages';
import { stopWorker } from './support/records';
import { downloaded, openDashboard } from './support/tools';

test.use({ isolatesSites: true });

const AD = 'https://ads.network.example/tag.js';
const LIBRARY = 'https://cdn.shared.example/npm/prebid-helper@1.2/index.js';
const LOADER = 'https://cdn.brightmop.example/t/loader.js';
const script = (url: string) => `<script src="${url}"></script>`;
const PAGE = articlePage({
  inside: `<div id="reserved" style="min-height:120px">${script(AD)}</div>${script(LIBRARY)}<div id="hole" style="height:200px"><img src="https://ads.network.example/a.png"></div>`,
});
const FED = articlePage({
  inside: `${script(LOADER)}<div class="ad-slot"><iframe width="300" height="250" src="https://serve.brightmop.example/c/1234"></iframe></div>`,
});

function serveScripts(winnow: Winnow) {
  const headers = { 'content-type': 'text/javascript', 'timing-allow-origin': '*' };
  for (const url of [AD, LIBRARY, LOADER])
    winnow.serve(url, `(window.ran ??= []).push('${url}')`, headers);
}

const ranIn = (page: Page) => page.evaluate<string[]>('window.ran ?? []');

/** Without `www`, an exception is sure to hold only once the page has begun. */
const loadsLate = (frame: Frame) =>
  frame.evaluate((url) => fetch(url, { mode: 'no-cors' }).then(Boolean, () => false), AD);

async function inControl<Value>(winnow: Winnow, expression: string) {
  return (await winnow.session.controlPage()).evaluate<Value>(expression);
}

async function block(winnow: Winnow, settings: Partial<Settings> = {}) {
  serveScripts(winnow);
  await winnow.setSettings({ blocking: true, ...settings });
  expect(
    await inControl(winnow, `chrome.runtime.sendMessage({ type: 'sync-rules' })`),
  ).toMatchObject({ ok: true });
}

const expectRules = (winnow: Winnow) =>
  expect.poll(() =>
    inControl(
      winnow,
      `Promise.all(['getDynamicRules', 'getSessionRules'].map((get) => chrome.declarativeNetRequest[get]())).then((sets) => sets.flat().length)`,
    ),
  );

test('it is offered at first run, blocks, shows what it saved, and leaves no rule when off', async ({
  winnow,
}) => {
  serveScripts(winnow);
  await expectRules(winnow).toBe(0);
  const welcome = await openDashboard(winnow, 'welcome');
  await welcome.getByLabel('Stop ads from downloading').click();
  await expectRules(winnow).toBeGreaterThan(0);
  const page = await winnow.open(PAGE);
  expect(await ranIn(page)).toEqual([LIBRARY]);
  await expectGone(page, '#hole', '#reserved');

  const popup = await winnow.popup(page);
  await popup.getByRole('tab', { name: 'Blocked' }).click();
  const panel = popup.getByRole('tabpanel');
  await expect(panel).toContainText(
    /2 requests saved.*unknown.*ads.network.example.*named for ads/,
  );
  await Promise.all([
    page.waitForEvent('load'),
    popup.getByRole('button', { name: 'Allow and reload' }).click(),
  ]);
  expect(await ranIn(page)).toEqual([AD, LIBRARY]);
  await winnow.report(page);
  await Promise.all([
    page.waitForEvent('load'),
    popup.getByRole('button', { name: 'Block again' }).click(),
  ]);
  await expect(panel).toContainText(/An estimated \d+ bytes, from the/);
  await popup.getByRole('tab', { name: 'Export' }).click();
  expect(JSON.parse(await downloaded(popup, 'Export JSON')).blocking).toMatchObject({
    requests: 2,
  });

  await welcome.getByLabel('Stop ads from downloading').click();
  await expectRules(winnow).toBe(0);
});

test('a blocked picture in a late shadow root leaves no hole', async ({ winnow }) => {
  await block(winnow);
  const page = await winnow.open(articlePage({ inside: '<div id="late"></div>' }));
  await page.locator('#late').evaluate((late) => {
    late.appendChild(document.createElement('x-card')).attachShadow({ mode: 'open' }).innerHTML =
      '<p id="own">High water is at noon.</p><div id="hole" style="height:200px"><img src="https://network.example/a.png?slotname=1"></div>';
  });
  await expectGone(page, '#hole');
  await expect(page.locator('#own')).toBeVisible();
});

test('a shadow host goes with its blocked picture only if it shows nothing else', async ({
  winnow,
}) => {
  const picture = '<img src="https://network.example/a.png?slotname=1">';
  const host = (id: string, shadow: string, light = '') =>
    `<div id="${id}" style="min-height:200px"><template shadowrootmode="closed">${shadow}</template>${light}</div>`;
  await block(winnow);
  const page = await winnow.open(
    articlePage({
      inside:
        host('tides', '<p>High water is at noon.</p><slot></slot>', picture) +
        host('hole', `<style>img { display: block }</style>${picture}`),
    }),
  );
  await expectGone(page, '#hole');
  await expect(page.locator('#tides')).toBeVisible();
});

test('ads load wherever the user wants them, and on no other site', async ({ winnow }) => {
  const sites: Settings['sites'] = {
    'off.example': { level: 'off' },
    'exception.example': { blocking: false },
    'keep.example': { categories: { ad: false } },
    'slot.example': { allowance: 1 },
  };
  const loads = async (url: string) =>
    (await ranIn(await winnow.open(PAGE, { url, settle: false }))).includes(AD);
  await block(winnow, { sites });
  for (const site of Object.keys(sites))
    expect(await loads(`https://www.${site}/`), site).toBe(true);
  expect(await loads('https://blog.off.example/')).toBe(false);
  expect(await loads('https://ads.network.example/pagead/landing')).toBe(true);

  await block(winnow, { level: 'off', sites: { 'on.example': { level: 'calm' } } });
  expect(await loads('https://on.example/')).toBe(false);
  expect(await loads('https://other.example/')).toBe(true);
  const blog = await winnow.open(PAGE, { url: 'https://blog.on.example/', settle: false });
  expect(await loadsLate(blog.mainFrame())).toBe(true);
});

test('an open page keeps its exception when the rules change', async ({ winnow }) => {
  const sites: Settings['sites'] = { 'off.example': { level: 'off' } };
  await block(winnow, { sites });
  const framed = articlePage({ inside: '<iframe src="https://widget.example/"></iframe>' });
  const off = await winnow.open(framed, { url: 'https://off.example/', settle: false });
  const blocking = await winnow.open(framed);

  const countRules = () =>
    inControl<number>(
      winnow,
      'chrome.declarativeNetRequest.getDynamicRules().then((all) => all.length)',
    );
  const unlearned = await countRules();
  for (const site of ['one', 'two', 'three'])
    await winnow.report(await winnow.open(FED, { url: `https://${site}.example/` }));
  await expect.poll(countRules).toBeGreaterThan(unlearned);
  expect(await Promise.all(off.frames().map(loadsLate))).toEqual([true, true]);

  await block(winnow, { sites: { ...sites, 'another.example': { blocking: false } } });
  expect(await loadsLate(off.mainFrame())).toBe(true);
  expect(await loadsLate(blocking.mainFrame())).toBe(false);
  await block(winnow);
  expect(await loadsLate(off.mainFrame())).toBe(false);
});

test('a source is learned from hidden slots, outlasts the worker and a restart, and can be forgotten', async () => {
  const profile = test.info().outputPath('profile');
  async function inBrowser(use: (winnow: Winnow) => Promise<void>) {
    const winnow = new Winnow(await launch(profile));
    await winnow.startServing();
    serveScripts(winnow);
    await use(winnow).finally(() => winnow.session.close());
  }
  await inBrowser(async (winnow) => {
    await block(winnow);
    for (const site of ['one', 'two', 'three']) {
      const page = await winnow.open(FED, { url: `https://${site}.example/` });
      expect(await ranIn(page)).toEqual([LOADER]);
      await winnow.report(page);
      if (site === 'two') await stopWorker(page);
    }
  });
  await inBrowser(async (winnow) => {
    await expectRules(winnow).toBeGreaterThan(0);
    const page = await winnow.open(FED);
    expect(await ranIn(page)).toEqual([]);
    expect((await winnow.report(page)).blocking).toMatchObject({ requests: 2 });
    const dashboard = await openDashboard(winnow, 'blocking');
    const row = dashboard.getByRole('row', { name: 'cdn.brightmop.example/t/loader.js' });
    await row.getByRole('button', { name: 'Forget' }).click();
    await dashboard.getByRole('button', { name: 'Yes, forget this source' }).click();
    await expect(row).toBeHidden();
    expect(await ranIn(await winnow.open(FED))).toEqual([LOADER]);
  });
});

test('the browser takes every shipped pattern', async ({ winnow }) => {
  await block(winnow);
  const refused = await inControl(
    winnow,
    `chrome.declarativeNetRequest.getDynamicRules().then((rules) => Promise.all(rules.map(async ({ condition: { regexFilter: regex } }) =>
      regex && !(await chrome.declarativeNetRequest.isRegexSupported({ regex, isCaseSensitive: false })).isSupported ? [regex] : []))).then((all) => all.flat())`,
  );
  expect(refused).toEqual([]);
});
