import { expectGone, expectShown, markup } from './support/checks';
import { expect, test } from './support/fixtures';
import { ad, articlePage, consent, paragraphs } from './support/pages';
import { expectToolText, pointAt } from './support/tools';

const STRICT = {
  'content-security-policy': "style-src 'nonce-a'; require-trusted-types-for 'script'",
};

test('the X-ray shows the original with verdicts and signals, and Escape ends it', async ({
  winnow,
}) => {
  await winnow.setLevel('focus');
  const page = await winnow.open(articlePage({ inside: ad('slot'), after: consent() }));
  await expectGone(page, '#slot', '#side');
  expect(await winnow.session.ask(page, { type: 'xray', on: true })).toMatchObject({
    state: 'xray',
  });
  await expectShown(page, '#slot', '#side', '#consent');
  await pointAt(page, '#slot small');
  await expectToolText(page).toMatch(
    /Removed: Ads\|.*Labelled “Advertisement”.*Words in links\|0%/,
  );
  await pointAt(page, '#side ul');
  await expectToolText(page).toMatch(
    /Removed: Sidebars\|.*Words in links\|9\d%.*Repeats of one pattern\|4/,
  );
  await pointAt(page, '#p0');
  await expectToolText(page).toMatch(/Kept\|.*Content, by the model\|(?:[6-9]\d|100)%/);
  await page.keyboard.press('Escape');
  await expectGone(page, '#slot', '#side', '#consent');
  await expect(page.locator('winnow-inspector')).toHaveCount(0);
  await winnow.setLevel('off');
  await expect.poll(() => markup(page)).not.toContain('winnow');
});

test('the tools are drawn above a modal dialog, also under a strict policy', async ({ winnow }) => {
  const dialog = '<dialog id="pay"><form><input type="password"></form></dialog>';
  const page = await winnow.open(articlePage({ after: dialog }), { headers: STRICT });
  await winnow.session.ask(page, { type: 'xray', on: true });
  const clip = { x: 630, y: 780, width: 4, height: 2 };
  const bar = await page.screenshot({ clip });
  const beside = { clip: { ...clip, x: 2 } };
  const plain = await page.screenshot(beside);
  expect(bar).not.toEqual(plain);
  await page.locator('#pay').evaluate((element: HTMLDialogElement) => element.showModal());
  await expect.poll(() => page.screenshot(beside)).not.toEqual(plain);
  await expect.poll(() => page.screenshot({ clip })).toEqual(bar);
  await page.keyboard.press('Escape');
  await expect(page.locator('winnow-inspector')).toHaveCount(0);
  await expectShown(page, '#pay');
});

test('choosing a row, or its place on the map, scrolls to the block and shows it for a moment', async ({
  winnow,
}) => {
  const page = await winnow.open(
    articlePage({ inside: ad('near') + paragraphs(30, 20) + ad('far') }),
  );
  const popup = await winnow.popup(page);
  await expect(popup.getByRole('img', { name: /Map of the page/ }).locator('rect')).toHaveCount(2);
  await popup.locator('.choose').last().click();
  await expect(page.locator('#far')).toBeInViewport();
  await expect(page.locator('winnow-inspector')).toBeAttached();
  await expect(popup.getByText('2 blocks hidden')).toBeVisible();

  await popup.locator('rect').first().click();
  await expect(page.locator('#near')).toBeInViewport();
  await expectGone(page, '#far', '#near');
  expect((await winnow.report(page)).adSlots!.slots).toMatchObject([
    { restores: 0 },
    { restores: 0 },
  ]);
});
