import { resolve } from 'node:path';
import { chromium, test as base, type BrowserContext, type Page } from 'playwright/test';
import { LOOPBACK_ONLY } from '../../tools/browser/launch';
import { Session } from '../../tools/browser/session';
import { ensureChromium } from '../../tools/setup/chromium';
import { markup } from '../support/checks';
import { expect, launch, Winnow } from '../support/fixtures';
import {
  awaitJudgement,
  expectScrollsByWheelAndKey,
  expectWinnowed,
  openAt,
  watchErrors,
} from './checks';
import { ad, modal, site, story } from './site';

const NOISY = site(story(ad(), 20), {
  after: modal(),
  wrapper: 'inert',
  style: 'body{overflow:hidden}',
});

// These tests end the extension, so they cannot share a browser.
const test = base.extend<{ winnow: Winnow }>({
  // oxlint-disable-next-line no-empty-pattern
  winnow: async ({}, use) => {
    const winnow = new Winnow(await launch());
    await winnow.startServing();
    await use(winnow);
    await winnow.session.close();
  },
});

/** Outside developer mode, Chromium does not bring an unpacked extension back after a reload. */
async function extensionsPage(context: BrowserContext) {
  const page = await context.newPage();
  await page.goto('chrome://extensions');
  await page.evaluate(
    'chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })',
  );
  return page;
}

async function openAndClean(winnow: Winnow) {
  const page = await openAt(winnow, 'off', NOISY);
  const errors = await watchErrors(page);
  const original = await markup(page);
  await winnow.setLevel('calm');
  await expectWinnowed(page);
  return { page, errors, original };
}

/** A change that leaves no trace, as any live page makes: the old script may wait for one. */
function stir(page: Page) {
  return page.evaluate(() => document.body.appendChild(document.createElement('div')).remove());
}

test('a tab that was open before the install is cleaned', async () => {
  const context = await chromium.launchPersistentContext('', {
    executablePath: await ensureChromium(),
    ignoreDefaultArgs: ['--disable-extensions'],
    args: [LOOPBACK_ONLY, '--enable-unsafe-extension-debugging'],
  });
  try {
    const winnow = new Winnow(new Session(context, ''));
    await winnow.startServing();
    const page = await winnow.open(NOISY, { settle: false });
    const errors = await watchErrors(page);
    await expect(page.locator('.e6s')).toBeVisible();
    const devtools = await context.browser()!.newBrowserCDPSession();
    await devtools.send('Extensions.loadUnpacked', { path: resolve(process.env.WINNOW_DIST!) });
    await expect(page.locator('.e6s')).toBeHidden();
    await expectWinnowed(page);
    await expectScrollsByWheelAndKey(page);
    expect(errors).toEqual([]);
  } finally {
    await context.close();
  }
});

test('an update takes an open tab over, and can still restore it exactly', async ({ winnow }) => {
  const { context } = winnow.session;
  await extensionsPage(context);
  const { page, errors, original } = await openAndClean(winnow);
  const control = await winnow.session.controlPage();
  await Promise.all([
    context.waitForEvent('serviceworker'),
    control.waitForEvent('close'),
    control.evaluate('void setTimeout(() => chrome.runtime.reload())'),
  ]);

  await expect(async () => expect((await winnow.report(page)).state).toBe('cleaned')).toPass({
    timeout: 10_000,
  });
  await page.bringToFront();
  await awaitJudgement(page);
  await expectWinnowed(page);
  await expectScrollsByWheelAndKey(page);
  await page.evaluate(() => document.querySelector('.b7t')!.lastElementChild!.remove());
  await winnow.setLevel('off');
  await expect.poll(() => markup(page)).toBe(original);
  expect(errors).toEqual([]);
});

test('disabling the extension restores an open tab', async ({ winnow }) => {
  const manager = await extensionsPage(winnow.session.context);
  const { page, errors, original } = await openAndClean(winnow);
  await manager.evaluate(`chrome.management.setEnabled('${winnow.session.extensionId}', false)`);
  await expect
    .poll(async () => {
      await stir(page);
      return (await markup(page)) === original;
    }, 'the markup should be restored')
    .toBe(true);
  await expect(page.locator('.e6s')).toBeVisible();
  expect(errors).toEqual([]);
});

test('enabling the extension again cleans the tabs that are open', async ({ winnow }) => {
  const { context, extensionId } = winnow.session;
  const manager = await extensionsPage(context);
  const { page, errors } = await openAndClean(winnow);
  await manager.evaluate(`chrome.management.setEnabled('${extensionId}', false)`);
  const later = await winnow.open(NOISY, { settle: false });
  await expect(later.locator('.e6s')).toBeVisible();
  await manager.evaluate(`chrome.management.setEnabled('${extensionId}', true)`);
  for (const tab of [later, page]) {
    await tab.bringToFront();
    await awaitJudgement(tab);
    await expectWinnowed(tab);
  }
  expect(errors).toEqual([]);
});
