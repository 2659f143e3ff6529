import type { Page } from 'playwright/test';
import { expect, test } from '../support/fixtures';
import { expectWinnowed } from './checks';
import { modal, NEWSLETTER } from './site';
import { article, press } from './usable';

test.describe('a sign-up over a text that stays unreadable', () => {
  const READ_ON = `${NEWSLETTER} <button>Continue reading</button>`;
  const REST = '.b7t p:nth-of-type(n+4)';
  for (const [name, style] of [
    ['blurred', `${REST}{filter:blur(4px)}`],
    ['cut short', '.b7t{max-height:400px;overflow:hidden}'],
    ['hidden', `${REST}{display:none}`],
  ]) {
    test(`comes back if the text is ${name}`, async ({ winnow }) => {
      const page = await winnow.open(article({ after: modal(READ_ON), style }));
      const popup = await winnow.popup(page);
      await expect(popup.getByText('the text stays blurred or cut short')).toBeVisible();
      await expect(page.locator('.e6s')).toBeVisible();
    });
  }
});

test.describe('a page that cannot be freed', () => {
  const cases: [string, string, string, ((page: Page) => Promise<void>)?][] = [
    ['stays blank', article({ after: modal(), style: '#r0{display:none}' }), 'stays blank'],
    [
      'has no links that Tab reaches',
      article({
        after: modal(),
        script: `for (const link of r0.querySelectorAll('a')) link.tabIndex = -1`,
      }),
      'keyboard would not reach',
    ],
    [
      'takes no typing',
      article({
        after: modal(),
        script: `addEventListener('keydown', (event) => event.preventDefault(), true)`,
      }),
      'keyboard would not reach',
      async (page) => {
        await expectWinnowed(page);
        await press(page, '#i1');
        await page.keyboard.press('a');
      },
    ],
  ];
  for (const [name, html, why, act] of cases) {
    test(`one that ${name} gets its overlay back, and the popup says why`, async ({ winnow }) => {
      const page = await winnow.open(html);
      await act?.(page);
      await expect(page.locator('.e6s')).toBeVisible();
      await expect(page.locator('.y1v')).toBeVisible();
      const popup = await winnow.popup(page);
      await expect(popup.getByText(why)).toBeVisible();
      await expect(popup.getByText('A consent prompt is kept')).toBeVisible();
    });
  }

  test('one that was only slow to draw loses its overlay after all', async ({ winnow }) => {
    const page = await winnow.open(cases[0][1]);
    await expect(page.locator('.e6s')).toBeVisible();
    await page.evaluate(`r0.style.display = 'block'`);
    await expectWinnowed(page);
  });
});
