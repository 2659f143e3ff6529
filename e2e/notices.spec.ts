import { awaitJudgement, expectWinnowed } from './hard-cases/checks';
import { banner, modal, NEWSLETTER } from './hard-cases/site';
import { article } from './hard-cases/usable';
import { markup } from './support/checks';
import { expect, test } from './support/fixtures';

const NAGGED = article({ after: modal(NEWSLETTER) });
const EMBED =
  '<iframe id="e1" data-src="https://films.example/7" width="480" height="270"></iframe>';

test('a notice offers to show a hidden modal, with its backdrop', async ({ winnow }) => {
  const page = await winnow.open(NAGGED);
  await expectWinnowed(page);
  await page.getByRole('status').getByRole('button', { name: 'Show' }).click();
  await expect(page.locator('.e6s')).toBeVisible();
  await expect(page.locator('.y1v')).toBeVisible();
  await expect(page.getByText('Winnow hid a dialog')).toHaveCount(0);
});

test('it goes by itself, and with cleaning', async ({ winnow }) => {
  const page = await winnow.open(NAGGED);
  await expect(page.getByText('Winnow hid a dialog')).toBeVisible();
  await winnow.setLevel('off');
  await expect.poll(() => markup(page)).not.toContain('winnow');
  const next = await winnow.open(NAGGED, { settle: false });
  await winnow.setLevel('calm');
  await expect(next.getByText('Winnow hid a dialog')).toBeVisible();
  await expect(next.locator('winnow-notice')).toHaveCount(0, { timeout: 20_000 });
});

test('it can be turned off, and a bar gets none', async ({ winnow }) => {
  const html = (after: string) => article({ after }, EMBED);
  const barred = await winnow.open(html(banner()));
  // The hint shows that the script which draws both has run.
  await expect(barred.getByText('waits for your answer')).toBeVisible();
  await expect(barred.getByText('Winnow hid a dialog')).toHaveCount(0);
  await winnow.setSettings({ modalNotice: false });
  const page = await winnow.open(html(modal()));
  await expect(page.getByText('waits for your answer')).toBeVisible();
  await expect(page.getByText('Winnow hid a dialog')).toHaveCount(0);
});

test('an embed that waits for consent says so, until it has loaded', async ({ winnow }) => {
  const page = await winnow.open(article({ after: banner() }, EMBED));
  const hint = page.getByText('waits for your answer');
  await expect(hint).toBeVisible();
  const [box, embed] = [await hint.boundingBox(), await page.locator('#e1').boundingBox()];
  expect(box!.y).toBeGreaterThan(embed!.y);
  expect(box!.y + box!.height).toBeLessThan(embed!.y + embed!.height);
  await page.evaluate('e1.src = e1.dataset.src');
  await awaitJudgement(page);
  await expect(hint).toHaveCount(0);
});

test('its hint brings the prompt back', async ({ winnow }) => {
  const page = await winnow.open(article({ after: banner() }, EMBED));
  await page.getByRole('button', { name: 'Show the prompt' }).click();
  await expect(page.locator('.u4j')).toBeVisible();
});
