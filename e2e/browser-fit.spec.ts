import type { Page } from 'playwright/test';
import { expectGone } from './support/checks';
import { expect, launch, test, Winnow } from './support/fixtures';
import { ad, articlePage } from './support/pages';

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
