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
    articlePage({ inside: '<script src="http://ads.network.example/tag.js"></script>' }),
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
