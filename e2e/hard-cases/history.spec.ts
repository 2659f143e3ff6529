import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base, expect } from 'playwright/test';
import type { SiteRecord } from '../../src/storage/site-record/record';
import { findFaults } from './checks';
import { ad, banner, bare, site, story } from './site';
import { launchUnwatched, type UnwatchedBrowser } from '../support/unwatched-browser';

// Frames stay on this server: a prerendered page may not load another origin's.
const local = (html: string) => html.replaceAll('https://s3.bidhaus.example', '');
const PAGES: Record<string, string> = {
  '/story': local(
    site(story(), {
      after: banner(),
      script: `onpageshow = (event) => { window.cached = event.persisted };
        onload = () => setTimeout(() => fetch('/loaded'), 1000)`,
    }),
  ),
  '/plain': bare(story()),
  '/teaser': bare(story(), {
    after: '<script type="speculationrules">{"prerender":[{"urls":["/story"]}]}</script>',
  }),
};

class Tab {
  id = 0;

  constructor(
    readonly browser: UnwatchedBrowser,
    readonly origin: string,
    readonly requests: string[],
  ) {}

  async open(path: string) {
    this.id = await this.browser.evaluate(
      `chrome.tabs.create({ url: '${this.origin}${path}' }).then((tab) => tab.id)`,
    );
    await this.expect(`document.readyState === 'complete' && location.pathname`, path);
  }

  run(expression: string) {
    return this.browser.evaluate(
      `chrome.scripting.executeScript({ target: { tabId: ${this.id} }, world: 'MAIN', func: () => (${expression}) }).then(([{ result }]) => result)`,
    );
  }

  /** Retries on errors too: a tab cannot be reached in mid-navigation. */
  expect(expression: string, value: unknown) {
    return expect(async () => expect(await this.run(expression)).toEqual(value)).toPass({
      timeout: 10_000,
    });
  }

  expectWinnowed() {
    return this.expect(`(${findFaults.toString()})()`, []);
  }

  async seen() {
    const stored = await this.browser.evaluate<Record<string, SiteRecord>>(
      'chrome.storage.local.get(null)',
    );
    return Object.entries(stored).flatMap(([key, value]) =>
      key.startsWith('site:') ? value.slots.map(({ seen }) => seen) : [],
    );
  }

  /** A second slot is stored after any recount of the first would have been. */
  async expectCountedOnce() {
    await this.run(
      `document.querySelector('.b7t').insertAdjacentHTML('beforeend', ${JSON.stringify(local(ad()))})`,
    );
    await this.expectWinnowed();
    await expect.poll(() => this.seen()).toEqual([1, 1]);
  }
}

const test = base.extend<{ tab: Tab }>({
  // oxlint-disable-next-line no-empty-pattern
  tab: async ({}, use, info) => {
    const requests: string[] = [];
    const server = createServer(({ url = '' }, response) => {
      requests.push(url);
      response.setHeader('content-type', 'text/html; charset=utf-8').end(PAGES[url] ?? '');
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const browser = await launchUnwatched(info.outputPath('profile'));
    try {
      await browser.awaitInstall();
      await use(
        new Tab(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests),
      );
    } finally {
      await browser.close();
      server.close();
    }
  },
});

test('a page back from the back/forward cache is watched, follows the level and counts once', async ({
  tab,
}) => {
  await tab.open('/story');
  await tab.expectWinnowed();
  await expect.poll(() => tab.seen()).toEqual([1]);
  const leaveAndReturn = async (meanwhile = 'null') => {
    await tab.run(`(window.cached = false, location.href = '/plain')`);
    await tab.expect(`document.readyState === 'complete' && location.pathname`, '/plain');
    await tab.browser.evaluate(meanwhile);
    await tab.run('history.back()');
    await tab.expect('window.cached', true);
  };

  await leaveAndReturn();
  await tab.expectCountedOnce();

  await leaveAndReturn(`chrome.storage.local.set({ settings: { level: 'off' } })`);
  await tab.expect(`document.querySelector('.u4j').checkVisibility()`, true);
});

test('a prerendered page is cleaned, and counts only once it is shown', async ({ tab }) => {
  await tab.open('/teaser');
  await expect.poll(() => tab.requests).toContain('/loaded');
  expect(await tab.seen()).toEqual([]);
  await tab.run(`location.href = '/story'`);
  await tab.expect(`performance.getEntriesByType('navigation')[0].activationStart > 0`, true);
  await tab.expectWinnowed();
  await tab.expectCountedOnce();
});
