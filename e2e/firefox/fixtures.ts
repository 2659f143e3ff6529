import { join } from 'node:path';
import { expect, test as base } from 'playwright/test';
import type { Browser, Page } from 'puppeteer-core';
import type { Level } from '../../src/common/level';
import { deriveFirefoxBuild } from '../../tools/release/firefox-build';
import { startPageServer, type PageServer } from '../support/page-server';
import { expectSettled } from './checks';
import { addControlScript, openControl, type Control } from './control';
import { launchFirefox } from './launch';

/** Firefox would wait 30 s before it stops an idle background page. */
const SLEEP_SOON = { 'extensions.background.idle.timeout': 2000 };

export class Firefox {
  readonly pages: Page[] = [];
  /** Each test has its own, because a closing tab can still write its site's record. */
  site = '';

  constructor(
    readonly browser: Browser,
    readonly server: PageServer,
    readonly control: Control,
  ) {}

  setLevel(level: Level) {
    return this.control('write', { settings: { level } });
  }

  async newPage() {
    const page = await this.browser.newPage();
    this.pages.push(page);
    return page;
  }

  /** Pass `settle: false` where no mark will come, as when Winnow is off. */
  async open(html: string, { settle = true } = {}) {
    this.server.pages.set('/story', html);
    const page = await this.newPage();
    await page.goto(`http://${this.site}/story`);
    if (settle) await expectSettled(page);
    return page;
  }

  /** Opens a page whose parsing waits at its end, so that no pass can run before `finish`. */
  async openUnparsed(html: string) {
    let release!: (script: string) => void;
    this.server.pages.set('/slow.js', new Promise((resolve) => (release = resolve)));
    this.server.pages.set(
      '/slow',
      html.replace('</body>', '<script src="/slow.js"></script></body>'),
    );
    const page = await this.newPage();
    const loaded = page.goto(`http://${this.site}/slow`);
    await expect(async () =>
      expect(await page.evaluate('location.pathname')).toBe('/slow'),
    ).toPass();
    const finish = async () => {
      release('');
      await loaded;
      await expectSettled(page);
    };
    return { page, finish };
  }
}

export const test = base.extend<{ firefox: Firefox }, { running: Firefox }>({
  running: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, use, { project, workerIndex }) => {
      const copy = join(project.outputDir, `firefox-${workerIndex}`);
      addControlScript(deriveFirefoxBuild(process.env.WINNOW_DIST!, copy));
      const server = await startPageServer();
      const browser = await launchFirefox(copy, server, SLEEP_SOON);
      await use(new Firefox(browser, server, await openControl(browser)));
      await browser.close();
      server.close();
    },
    { scope: 'worker', timeout: 60_000 },
  ],
  firefox: async ({ running }, use, { line }) => {
    running.site = `news${line}.example`;
    await running.setLevel('calm');
    await use(running);
    for (const page of running.pages.splice(0)) await page.close();
  },
});
