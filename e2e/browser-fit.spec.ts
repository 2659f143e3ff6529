import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright/test';
import { launchWithExtension } from '../tools/browser/extension';
import { expectGone, expectShown } from './support/checks';
import { expect, launch, test, Winnow } from './support/fixtures';
import { ad, articlePage } from './support/pages';
import { openDashboard } from './support/tools';

const NOISY = articlePage({ inside: ad('a') });

test('the toolbar button shows each tab its own level', async ({ winnow }) => {
  const control = await winnow.session.controlPage();
  const expectTitle = async (page: Page) => {
    const tabId = await winnow.session.tabIdOf(page);
    return expect.poll(() => control.evaluate(`chrome.action.getTitle({ tabId: ${tabId} })`));
  };
  await winnow.setSettings({ level: 'calm', sites: { 'quiet.example': { level: 'off' } } });
  const page = await winnow.open(NOISY);
  const quiet = await winnow.open(NOISY, { url: 'https://quiet.example/', settle: false });
  await (await expectTitle(page)).toBe('Winnow: Calm');
  await (await expectTitle(quiet)).toBe('Winnow: Off');
  await winnow.session.ask(page, { type: 'focus-tab', on: true });
  await (await expectTitle(page)).toBe('Winnow: Focus');
  await winnow.setLevel('calm');
  await (await expectTitle(quiet)).toBe('Winnow: Calm');
});

test('withheld access is said, with the way to grant it, and cleaning starts once it is', async () => {
  const winnow = new Winnow(await launch());
  try {
    await winnow.startServing();
    const extensions = await winnow.newPage();
    await extensions.goto('chrome://extensions');
    const setAccess = (hostAccess: string) =>
      extensions.evaluate(
        `chrome.developerPrivate.updateExtensionConfiguration(${JSON.stringify({ extensionId: winnow.session.extensionId, hostAccess })})`,
      );
    await setAccess('ON_CLICK');
    const page = await winnow.open(NOISY, { settle: false });
    const popup = await winnow.popup(page);
    await expect(popup.getByText('Winnow has no access to this site')).toBeVisible();
    await expect(popup.getByText('This can read and change site data')).toBeVisible();
    await expect(popup.getByRole('button', { name: 'Allow on all sites' })).toBeVisible();
    await setAccess('ON_ALL_SITES');
    await expectGone(page, '#a');
    await expect(popup.getByText('1 block hidden')).toBeVisible();
  } finally {
    await winnow.session.close();
  }
});

test('a user of 0.1.0 keeps its keys, until they let them go', async () => {
  const [extensionDir, profileDir] = ['build', 'profile'].map((name) =>
    test.info().outputPath(name),
  );
  cpSync(process.env.WINNOW_DIST!, extensionDir, { recursive: true });
  const file = join(extensionDir, 'manifest.json');
  const manifest = readFileSync(file, 'utf8');
  const former = manifest.replace('Shift+0', 'Shift+O').replace('Shift+9', 'Shift+F');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(former), version: '0.1.0' }));
  const session = await launchWithExtension({
    extensionDir,
    profileDir,
    headless: true,
    loopbackOnly: true,
  });
  try {
    const winnow = new Winnow(session);
    await winnow.startServing();
    const extensions = await winnow.newPage();
    await extensions.goto('chrome://extensions');
    await extensions.evaluate(
      'chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })',
    );
    writeFileSync(file, manifest);
    const control = await session.controlPage();
    await Promise.all([
      session.context.waitForEvent('serviceworker'),
      control.waitForEvent('close'),
      control.evaluate('void setTimeout(() => chrome.runtime.reload())'),
    ]);
    await expect.poll(() => winnow.storage()).toHaveProperty('formerKeys');
    const page = await winnow.open(NOISY);
    await page.keyboard.press('Alt+Shift+O');
    await expectShown(page, '#a');

    const dashboard = await openDashboard(winnow, 'welcome');
    await expect(dashboard.getByText('Alt+Shift+O, Alt+Shift+F')).toBeVisible();
    await dashboard.getByRole('button', { name: 'Leave them to pages' }).click();
    await expect.poll(() => winnow.storage()).not.toHaveProperty('formerKeys');
  } finally {
    await session.close();
  }
});
