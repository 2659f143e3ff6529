import type { Page } from 'playwright/test';
import { expect, test as base } from '../../support/fixtures';
import { pageOf, type Setup } from './page';
import { startLibraryServer, type LibraryServer } from './server';

/** With Winnow off, the tests check the cases themselves: that they show, block and store as said. */
export const IS_CONTROL = Boolean(process.env.WINNOW_CONTROL);

type Visit = (setup: Setup, settings?: { answerPrompts?: boolean; level?: 'off' }) => Promise<Page>;

export const test = base.extend<{ visit: Visit }, { server: LibraryServer }>({
  server: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await startLibraryServer();
      await use(server);
      server.close();
    },
    { scope: 'worker' },
  ],
  /** Each call is a first visit, with no cookies and nothing in storage. */
  visit: async ({ winnow, server: { origin, pages } }, use) => {
    await use(async (setup, more) => {
      await winnow.setSettings({ level: IS_CONTROL ? 'off' : 'calm', ...more });

      const page = await winnow.newPage();
      page.setDefaultTimeout(30_000);
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'local_storage' });
      await page.context().clearCookies();

      pages.set('/story', pageOf(setup));
      await page.goto(`${origin}/story`);
      return page;
    });
    expect(winnow.pageErrors).toEqual([]);
  },
});
