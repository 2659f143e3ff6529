import type { Page } from 'playwright/test';
import { expect, test } from '../support/fixtures';
import { expectWinnowed } from './checks';
import { banner, modal, NEWSLETTER } from './site';
import { article, cancelling, press } from './usable';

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
  const scripted = (script: string) => article({ after: modal(), script });
  async function type(page: Page, text: string) {
    await press(page, '#i1');
    await page.keyboard.type(text);
  }
  async function wheel(page: Page) {
    await page.mouse.move(640, 500);
    await page.mouse.wheel(0, 120);
  }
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
      scripted(`addEventListener('keydown', (event) => event.preventDefault(), true)`),
      'keyboard would not reach',
      (page) => type(page, 'abc'),
    ],
    [
      'takes no spaces',
      scripted(`onkeydown = ({ keyCode }) => keyCode < 32 || keyCode > 40`),
      'keyboard would not reach',
      (page) => type(page, 'a '),
    ],
    [
      'takes the focus away',
      scripted(
        `addEventListener('focusin', ({ target }) => target.closest('.e6s') || target.blur())`,
      ),
      'keyboard would not reach',
      (page) => press(page, '#i1'),
    ],
    [
      'cancels Tab',
      scripted(`addEventListener('keydown', (event) => event.preventDefault(), true)`),
      'keyboard would not reach',
      async (page) => {
        for (let count = 0; count < 2; count++) await page.keyboard.press('Tab');
      },
    ],
    [
      'cancels every press outside',
      scripted(cancelling('mousedown click', true)),
      'would not take clicks',
      (page) => press(page, '#b1'),
    ],
    [
      'cancels every click outside',
      scripted(cancelling('click', true)),
      'would not take clicks',
      async (page) => {
        for (const selector of ['#b1', '#s1']) await press(page, selector);
      },
    ],
    [
      'cancels what every click would do',
      scripted(`document.onclick = (event) => event.preventDefault()`),
      'would not take clicks',
      async (page) => {
        for (const selector of ['#i1', 'h1']) await press(page, selector);
      },
    ],
    [
      'goes to its top on a timer',
      scripted('setInterval(() => scrollTo(0, 0), 900)'),
      'would not scroll',
      (page) =>
        expect(async () => {
          await wheel(page);
          expect(await page.locator('.e6s').isVisible()).toBe(true);
        }).toPass({ intervals: [200] }),
    ],
    [
      'puts the scroll back',
      scripted('onscroll = () => scrollTo(0, 0)'),
      'would not scroll',
      wheel,
    ],
  ];
  for (const [name, html, why, act] of cases) {
    test(`one that ${name} gets its overlay back, and the popup says why`, async ({ winnow }) => {
      const page = await winnow.open(html);
      if (act) await expectWinnowed(page).then(() => act(page));
      await expect(page.locator('.e6s')).toBeVisible();
      await expect(page.locator('.y1v')).toBeVisible();
      const popup = await winnow.popup(page);
      await expect(popup.getByText(why)).toBeVisible();
      await expect(popup.getByText('A consent prompt is kept')).toBeVisible();
    });
  }

  test('a bar comes back if a script cancels the wheel', async ({ winnow }) => {
    const page = await winnow.open(article({ after: banner(), script: cancelling('wheel') }));
    await expectWinnowed(page);
    await wheel(page);
    await expect(page.locator('.u4j')).toBeVisible();
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('one that was only slow to draw loses its overlay after all', async ({ winnow }) => {
    const page = await winnow.open(cases[0][1]);
    await expect(page.locator('.e6s')).toBeVisible();
    await page.evaluate(`r0.style.display = 'block'`);
    await expectWinnowed(page);
  });
});
