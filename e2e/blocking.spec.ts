import type { Frame, Page } from 'playwright/test';
import type { Settings } from '../src/storage/settings/settings';
import { expectGone } from './support/checks';
import { expect, launch, test, Winnow } from './support/fixtures';
import { articlePage } from './support/pages';
import { stopWorker } from './support/records';
import { downloaded, openDashboard } from './support/tools';

test.use({ isolatesSites: true });

const AD = 'https://ads.network.example/pagead/banner';
const AUCTION = 'https://exchange.example/openrtb2/auction';
const LIBRARY = 'https://pagead.wrapper.example/pagead/js/adsbyacme.js';
const SLOT = 'https://serve.brightmop.example/c?placement_id=7';
const script = (url: string) => `<script src="${url}"></script>`;
const PAGE = articlePage({
  inside: `<div id="reserved" style="min-height:120px"><img src="${AD}" onload="(window.ran ??= []).unshift(src)"></div>${script(LIBRARY)}<div id="hole" style="height:200px"><img src="https://ads.network.example/a.png?adunit=1"></div>`,
});
const FED = articlePage({
  inside: `<div class="ad-slot"><iframe width="300" height="250" src="${SLOT}"></iframe></div>`,
});

function serveAds(winnow: Winnow) {
  const headers = { 'content-type': 'image/svg+xml', 'timing-allow-origin': '*' };
  winnow.serve(AD, '<svg xmlns="http://www.w3.org/2000/svg"/>', headers);
  winnow.serve(LIBRARY, `(window.ran ??= []).push('${LIBRARY}')`, {
    'content-type': 'text/javascript',
  });
}

const ranIn = (page: Page) => page.evaluate<string[]>('window.ran ?? []');

const canFetch = (frame: Frame, url: string) =>
  frame.evaluate((own) => fetch(own, { mode: 'no-cors' }).then(Boolean, () => false), url);

/** On a registered domain without `www`, an exception is sure to hold only once the page has begun. */
const loadsLate = (frame: Frame) => canFetch(frame, AUCTION);

async function inControl<Value>(winnow: Winnow, expression: string) {
  return (await winnow.session.controlPage()).evaluate<Value>(expression);
}

async function block(winnow: Winnow, settings: Partial<Settings> = {}) {
  serveAds(winnow);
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
  serveAds(winnow);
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
    /2 requests saved.*unknown.*ads.network.example.*names ad delivery/,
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
  await block(winnow, { sites: { ...sites, '[::1]': { level: 'off' } } });
  expect(await loads('http://[::1]/')).toBe(true);
  for (const site of Object.keys(sites))
    expect(await loads(`https://www.${site}/`), site).toBe(true);
  expect(await loads('https://blog.off.example/')).toBe(false);
  expect(await loads('https://ads.network.example/pagead/landing')).toBe(true);
  const embedding = await winnow.open(
    articlePage({ inside: '<iframe src="https://www.off.example/widget"></iframe>' }),
  );
  expect(await loadsLate(embedding.frames()[1])).toBe(false);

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

  for (const site of ['one', 'two', 'three'])
    await winnow.report(await winnow.open(FED, { url: `https://${site}.example/` }));
  await expect.poll(() => canFetch(blocking.mainFrame(), SLOT)).toBe(false);
  expect(await Promise.all(off.frames().map(loadsLate))).toEqual([true, true]);

  await block(winnow, { sites: { ...sites, 'another.example': { blocking: false } } });
  expect(await Promise.all(off.frames().map(loadsLate))).toEqual([true, true]);
  expect(await Promise.all(blocking.frames().map(loadsLate))).toEqual([false, false]);
  await block(winnow);
  expect(await loadsLate(off.mainFrame())).toBe(false);
});

test('a source is learned from hidden slots, outlasts the worker and a restart, and can be forgotten', async () => {
  const profile = test.info().outputPath('profile');
  async function inBrowser(use: (winnow: Winnow) => Promise<void>) {
    const winnow = new Winnow(await launch(profile));
    await winnow.startServing();
    serveAds(winnow);
    await use(winnow).finally(() => winnow.session.close());
  }
  await inBrowser(async (winnow) => {
    await block(winnow);
    for (const site of ['one', 'two', 'three']) {
      const page = await winnow.open(FED, { url: `https://${site}.example/` });
      expect(page.frames().map((frame) => frame.url())).toContain(SLOT);
      await winnow.report(page);
      if (site === 'two') await stopWorker(page);
    }
  });
  await inBrowser(async (winnow) => {
    const page = await winnow.open(articlePage({}));
    await expect.poll(() => canFetch(page.mainFrame(), SLOT)).toBe(false);
    expect((await winnow.report(await winnow.open(FED))).blocking).toMatchObject({ requests: 1 });
    const dashboard = await openDashboard(winnow, 'blocking');
    const row = dashboard.getByRole('row', { name: 'brightmop.example' });
    await row.getByRole('button', { name: 'Forget' }).click();
    await dashboard.getByRole('button', { name: 'Yes, forget this source' }).click();
    await expect(row).toBeHidden();
    await expect.poll(() => canFetch(page.mainFrame(), SLOT)).toBe(true);
  });
});

/** As the release before stored a picture CDN, a script host and a storage host. */
const SHARED_SOURCES = {
  version: 1,
  learned: [
    ['res.imagecloud.example', '/image/upload'],
    ['cdn.scripts.example', ''],
    ['store.example', ''],
  ].map(([host, path]) => {
    const now = Date.now();
    return { host, path, reason: 'fedSlots', sites: 3, learnedAt: now, lastUsed: now };
  }),
  candidates: [{ key: 1, sites: [[2, 4]], parts: [3], lastUsed: Date.now() }],
  sizes: [],
};
const storeSharedSources = (winnow: Winnow) =>
  inControl(winnow, `chrome.storage.local.set(${JSON.stringify({ sources: SHARED_SOURCES })})`);

test('shared hosts, a site’s second domain and a library that the page waits for all load', async ({
  winnow,
}) => {
  await storeSharedSources(winnow);
  await block(winnow);
  const needed = [
    ['img', 'https://res.imagecloud.example/image/upload/v9876/bridge'],
    ['script', 'https://cdn.scripts.example/carousel.js'],
    ['iframe', 'https://store.example/bucket/report.html'],
    ['script', 'https://static.classcdn.example/chunks/pages/ads/3f2a.js'],
    ['img', 'https://ads.classcdn.example/123/1.jpg'],
    ['img', 'https://static.classcdn.example/1.jpg?gdpr_consent=abc'],
    ['img', 'https://res.imagecloud.example/cover?pub_id=12&w=600'],
    ['script', LIBRARY],
  ];
  const page = await winnow.newPage();
  const refused: string[] = [];
  page.on('requestfailed', (request) => refused.push(request.url()));
  const inside = needed.map(([tag, url]) => `<${tag} src="${url}"></${tag}>`).join('');
  winnow.serve('https://shop.example/', articlePage({ inside }));
  await page.goto('https://shop.example/');
  expect(await ranIn(page)).toEqual([LIBRARY]);
  expect(refused).toEqual([]);
  const calls = [
    'https://api.backend.example/auctions/7/bidder/42',
    'https://api.backend.example/v1/sync?us_privacy=1---',
    'https://store.example/v2/media/abc?adunit=news',
    AUCTION,
    'https://store.example/c?placement_id=7',
  ];
  const answered = await Promise.all(calls.map((url) => canFetch(page.mainFrame(), url)));
  expect(answered).toEqual([true, true, true, false, false]);
});

test('a frame that the page writes goes if a blocked ad was all of it', async ({ winnow }) => {
  await block(winnow);
  const page = await winnow.open(
    articlePage({
      inside: `<iframe id="hole" width="420" height="130"></iframe><iframe id="tides"></iframe><script>
        const ad = '<a href="/x"><img src="https://network.example/a.png?adunit=1"></a>';
        hole.contentDocument.body.innerHTML = ad;
        tides.contentDocument.body.innerHTML = ad + 'High water is at noon.';</script>`,
    }),
  );
  await expectGone(page, '#hole');
  await expect(page.locator('#tides')).toBeVisible();
});

test('the browser takes every shipped pattern', async ({ winnow }) => {
  await storeSharedSources(winnow);
  await block(winnow);
  const refused = await inControl(
    winnow,
    `Promise.all(['getDynamicRules', 'getSessionRules'].map((get) => chrome.declarativeNetRequest[get]())).then((sets) => Promise.all(sets.flat().map(async ({ condition: { regexFilter: regex } }) =>
      regex && !(await chrome.declarativeNetRequest.isRegexSupported({ regex, isCaseSensitive: false })).isSupported ? [regex] : []))).then((all) => all.flat())`,
  );
  expect(refused).toEqual([]);
});
