import { expect, test } from 'playwright/test';
import type { PageReport } from '../src/protocol/report';
import { startDemoServer } from '../tools/launcher/demo-server';
import { startPageServer } from './support/page-server';
import { articlePage } from './support/pages';
import { launchUnwatched } from './support/unwatched-browser';

test('a private window is cleaned, stores nothing, and keeps its site settings until it closes', async () => {
  const server = await startDemoServer();
  const browser = await launchUnwatched(test.info().outputPath('profile'));
  try {
    await browser.awaitInstall();
    await browser.allowInPrivateWindows();
    const [windowId, tabId] = await browser.evaluate<number[]>(
      `chrome.windows.create({ incognito: true, url: '${server.url}' }).then(({ id, tabs }) => [id, tabs[0].id])`,
    );
    const ask = (request: object) =>
      browser.evaluate<PageReport | null>(
        `chrome.tabs.sendMessage(${tabId}, ${JSON.stringify(request)}).then(({ value }) => value, () => null)`,
      );
    await expect
      .poll(() => ask({ type: 'report' }))
      .toMatchObject({ state: 'cleaned', adSlots: null });
    const { id } = (await ask({ type: 'report' }))!.blocks.find(
      ({ category }) => category === 'ad',
    )!;
    await ask({ type: 'set-restored', id, restored: true });

    expect(
      await browser.evaluate(`chrome.runtime.sendMessage({ type: 'save-page', tabId: ${tabId} })`),
    ).toEqual({ ok: false, error: 'Winnow saves nothing from a private window.' });

    const change = { kind: 'site-level', site: '127.0.0.1', level: 'focus' };
    await browser.evaluate(
      `chrome.runtime.sendMessage(${JSON.stringify({ type: 'change-settings', change, isPrivate: true })})`,
    );
    await expect
      .poll(() => ask({ type: 'report' }))
      .toMatchObject({ level: 'focus', state: 'cleaned' });
    await browser.evaluate(`chrome.windows.remove(${windowId})`);
    await expect.poll(() => browser.evaluate('chrome.storage.session.get(null)')).toEqual({});
    expect(await browser.evaluate('chrome.storage.local.get(null)')).toEqual({});
  } finally {
    await browser.close();
    server.close();
  }
});

test('blocking works in a private window, and learns only in an ordinary one', async () => {
  const server = await startPageServer();
  const url = server.origin;
  server.pages.set(
    '/',
    articlePage({ inside: '<img src="http://ads.network.example/pagead/banner">' }),
  );
  const browser = await launchUnwatched(test.info().outputPath('profile'));
  const storedAfterVisit = async (incognito: boolean) => {
    const tabId = await browser.evaluate<number>(
      `chrome.windows.create(${JSON.stringify({ incognito, url })}).then(({ tabs }) => tabs[0].id)`,
    );
    await expect
      .poll(() =>
        browser.evaluate(
          `chrome.tabs.sendMessage(${tabId}, { type: 'report' }).then(({ value }) => value, () => null)`,
        ),
      )
      .toMatchObject({ state: 'cleaned', blocking: { requests: 1 } });
    return browser.evaluate<object>('chrome.storage.local.get(null)');
  };
  try {
    await browser.awaitInstall();
    await browser.allowInPrivateWindows();
    const change = { kind: 'set', values: { blocking: true } };
    await browser.evaluate(
      `chrome.runtime.sendMessage(${JSON.stringify({ type: 'change-settings', change, isPrivate: false })})`,
    );
    await browser.evaluate(`chrome.runtime.sendMessage({ type: 'sync-rules' })`);
    expect(await storedAfterVisit(true)).not.toHaveProperty('sources');
    expect(await storedAfterVisit(false)).toHaveProperty('sources');
  } finally {
    await browser.close();
    server.close();
  }
});

test('a choice about blocking made in a private window holds in private tabs only', async () => {
  const server = await startPageServer();
  // Only one host can be reached here, and a sandbox makes it a third party to itself.
  server.pages.set(
    '/frame',
    `<script>onmessage = ({ data }) => fetch('/openrtb2/auction', { mode: 'no-cors' })
      .then(() => 'loaded', () => 'blocked')
      .then((result) => parent.postMessage(data + ' ' + result, '*'))</script>`,
  );
  server.pages.set(
    '/',
    articlePage({
      inside: `<iframe sandbox="allow-scripts" src="/frame"></iframe><script>
        onhashchange = () => frames[0].postMessage(location.hash, '*');
        onmessage = ({ data }) => (document.title = data);</script>`,
    }),
  );
  const browser = await launchUnwatched(test.info().outputPath('profile'));
  const send = (message: object) =>
    browser.evaluate(`chrome.runtime.sendMessage(${JSON.stringify(message)})`);
  const choose = async (change: object, isPrivate: boolean) => {
    await send({ type: 'change-settings', change, isPrivate });
    expect(await send({ type: 'sync-rules' })).toMatchObject({ ok: true });
  };
  const expectTab = (id: number) => expect.poll(() => browser.evaluate(`chrome.tabs.get(${id})`));
  async function open(incognito: boolean) {
    const id = await browser.evaluate<number>(
      `chrome.windows.create(${JSON.stringify({ incognito, url: server.origin })}).then(({ tabs }) => tabs[0].id)`,
    );
    await expectTab(id).toMatchObject({ status: 'complete', url: `${server.origin}/` });
    return id;
  }
  let asked = 0;
  async function expectAd(id: number, result: 'loaded' | 'blocked') {
    await browser.evaluate(`chrome.tabs.update(${id}, { url: '${server.origin}/#${++asked}' })`);
    await expectTab(id).toMatchObject({ title: `#${asked} ${result}` });
  }
  const rulesIn = (set: string) =>
    browser.evaluate<string>(`chrome.declarativeNetRequest.get${set}Rules().then(JSON.stringify)`);
  const site = '127.0.0.1';
  try {
    await browser.awaitInstall();
    await browser.allowInPrivateWindows();
    await choose({ kind: 'set', values: { blocking: true } }, false);
    const [ordinary, first] = [await open(false), await open(true)];
    await choose({ kind: 'site-blocking', site, blocks: false }, true);
    await expectAd(first, 'loaded');
    await expectAd(ordinary, 'blocked');
    await expectAd(await open(false), 'blocked');
    const second = await open(true);
    await expect.poll(() => rulesIn('Session')).toContain(String(second));
    await expectAd(second, 'loaded');
    expect(await rulesIn('Dynamic')).not.toContain(site);

    await choose({ kind: 'site-blocking', site, blocks: false }, false);
    await choose({ kind: 'site-blocking', site, blocks: true }, true);
    await expectAd(first, 'blocked');
    await expectAd(ordinary, 'loaded');
  } finally {
    await browser.close();
    server.close();
  }
});
