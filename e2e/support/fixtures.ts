import { test as base, type Page } from 'playwright/test';
import type { Level } from '../../src/common/level';
import type { Settings } from '../../src/storage/settings/settings';
import { launchWithExtension, waitUntilSettled, type Session } from '../../tools/browser/extension';
import { FEW_PROCESSES } from '../../tools/browser/launch';

export { expect } from 'playwright/test';

export const SITE = 'https://news.example';

interface OpenOptions {
  url?: string;
  headers?: Record<string, string>;
  /** Pass false where no mark will come, as when Winnow is off. */
  settle?: boolean;
}

export class Winnow {
  readonly served = new Map<string, { body: string | Buffer; headers: Record<string, string> }>();
  readonly pageErrors: Error[] = [];
  readonly pages: Page[] = [];

  constructor(readonly session: Session) {}

  /** Answers `url` with `body`. Any other address outside loopback gets an empty page. */
  serve(url: string, body: string | Buffer, headers: Record<string, string> = {}) {
    this.served.set(new URL(url).href, {
      body,
      headers: { 'content-type': 'text/html; charset=utf-8', ...headers },
    });
  }

  async newPage() {
    const page = await this.session.context.newPage();
    page.on('pageerror', (error) => this.pageErrors.push(error));
    this.pages.push(page);
    return page;
  }

  async open(
    html: string | Buffer,
    { url = `${SITE}/story`, headers, settle = true }: OpenOptions = {},
  ) {
    this.serve(url, html, headers);
    const page = await this.newPage();
    await page.goto(url);
    if (settle) await waitUntilSettled(page);
    return page;
  }

  async popup(page: Page) {
    const tabId = await this.session.tabIdOf(page);
    const popup = await this.newPage();
    await popup.goto(
      `chrome-extension://${this.session.extensionId}/src/popup/index.html?tabId=${tabId}`,
    );
    return popup;
  }

  setLevel(level: Level) {
    return this.session.setLevel(level);
  }

  /** Replaces all settings. */
  async setSettings(settings: Partial<Settings>) {
    const control = await this.session.controlPage();
    await control.evaluate(`chrome.storage.local.set(${JSON.stringify({ settings })})`);
  }

  report(page: Page) {
    return this.session.report(page);
  }

  async storage(): Promise<Record<string, unknown>> {
    return (await this.session.controlPage()).evaluate('chrome.storage.local.get(null)');
  }

  async startServing() {
    await this.session.context.route(/^https?:\/\/(?!127\.0\.0\.1)/, (route) =>
      route.fulfill(
        this.served.get(route.request().url()) ?? { contentType: 'text/html', body: '' },
      ),
    );
  }
}

export function launch(profileDir?: string, args: string[] = []) {
  return launchWithExtension({
    extensionDir: process.env.WINNOW_DIST ?? 'dist/chrome',
    headless: true,
    loopbackOnly: true,
    profileDir,
    // Emulating a GPU takes longer than drawing without one.
    args: ['--disable-gpu', ...args],
  });
}

export const test = base.extend<{ winnow: Winnow }, { session: Session; isolatesSites: boolean }>({
  /** For tests that reach into other sites' frames, which then have their own processes, as they do for users. */
  isolatesSites: [false, { scope: 'worker', option: true }],
  session: [
    async ({ isolatesSites }, use) => {
      const session = await launch(undefined, isolatesSites ? [] : FEW_PROCESSES);
      await use(session);
      await session.close();
    },
    { scope: 'worker' },
  ],
  winnow: async ({ session }, use) => {
    await (
      await session.controlPage()
    ).evaluate(
      `Promise.all(['forget', 'clear-history'].map((type) => chrome.runtime.sendMessage({ type, site: null }))).then(() => chrome.storage.local.clear())`,
    );
    const winnow = new Winnow(session);
    await winnow.startServing();
    await use(winnow);
    await Promise.all(winnow.pages.map((page) => page.close()));
    await session.context.unrouteAll({ behavior: 'ignoreErrors' });
  },
});
