import type { Page } from 'playwright/test';
import { expect, test } from '../support/fixtures';
import { awaitJudgement, expectWinnowed, frames } from './checks';
import { banner, bare, modal, sentence, times } from './site';
import { article, press } from './usable';

/** Timers run in order, so this one comes after those on which Winnow would act. */
async function outlastWatchers(page: Page) {
  for (const wait of [200, 500]) {
    await page.evaluate((time) => new Promise((resolve) => setTimeout(resolve, time)), wait);
    await frames(page, 2);
  }
}

for (const [kind, overlay] of [
  ['a bar', banner()],
  ['a modal', `${modal()}<script>document.querySelector('.e6s button').focus()</script>`],
]) {
  test.describe(`with ${kind} hidden`, () => {
    test('a click that the page refuses stays refused', async ({ winnow }) => {
      const script = `window.done = 0; b1.onclick = () => done++; document.addEventListener('click', (event) => {
        if (event.target.matches('#b1, #b2') && !confirm('Delete it?')) { event.preventDefault(); event.stopImmediatePropagation() }
      }, true)`;
      const page = await winnow.open(
        article({ after: overlay, script }, '<button id="b2">Delete too</button>'),
      );
      let questions = 0;
      page.on('dialog', (dialog) => void dialog.dismiss().then(() => questions++));
      await expectWinnowed(page);
      for (const button of ['#b1', '#b2']) await press(page, button);
      await outlastWatchers(page);
      expect([questions, await page.evaluate('done')]).toEqual([2, 0]);
      await expectWinnowed(page);
    });

    test('an editor keeps Tab', async ({ winnow }) => {
      const script = `document.addEventListener('keydown', (event) => {
        if (event.key !== 'Tab' || event.target !== t1) return;
        event.preventDefault();
        t1.setRangeText('\\t', t1.selectionStart, t1.selectionEnd, 'end');
      }, true)`;
      const page = await winnow.open(
        article({ after: overlay, script }, '<textarea id="t1"></textarea>'),
      );
      await expectWinnowed(page);
      await page.click('#t1');
      for (const key of ['a', 'Tab', 'Tab', 'b']) await page.keyboard.press(key);
      await outlastWatchers(page);
      await expect(page.locator('#t1')).toHaveValue('a\t\tb');
      await expect(page.locator('#t1')).toBeFocused();
      await expectWinnowed(page);
    });

    test('a chart keeps the wheel, though the whole document listens for it', async ({
      winnow,
    }) => {
      const script = `window.zoom = 0; document.addEventListener('wheel', (event) => {
        if (c1.contains(event.target)) { event.preventDefault(); zoom++ }
      }, { passive: false })`;
      const page = await winnow.open(
        article(
          { after: overlay, script },
          '<div id="c1" style="position:relative;width:300px"><canvas></canvas><div style="position:absolute;inset:0">Level</div></div>',
        ),
      );
      await expectWinnowed(page);
      await page.hover('#c1');
      await page.mouse.wheel(0, 120);
      await outlastWatchers(page);
      expect(await page.evaluate('[zoom, scrollY]')).toEqual([1, 0]);
      await expectWinnowed(page);
    });

    test('a game keeps its keys and its lock', async ({ winnow }) => {
      const page = await winnow.open(
        article(
          { after: overlay, style: 'html{overflow:hidden}' },
          '<canvas width="700" height="600"></canvas>',
        ),
      );
      await expectWinnowed(page);
      for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
      await outlastWatchers(page);
      expect(await page.evaluate(() => scrollY)).toBe(0);
      await expectWinnowed(page);
    });

    test('a menu that the user opens keeps its lock', async ({ winnow }) => {
      const script = `b1.onclick = () => document.documentElement.style.overflow = 'hidden'`;
      const page = await winnow.open(article({ after: overlay, script }));
      await expectWinnowed(page);
      await press(page, '#b1');
      await awaitJudgement(page);
      const top = await page.evaluate(() => scrollY);
      await page.mouse.wheel(0, 120);
      await outlastWatchers(page);
      expect(await page.evaluate(() => scrollY)).toBe(top);
      await expectWinnowed(page);
    });

    test('a deck keeps its own lock, also past its last slide', async ({ winnow }) => {
      const slides = times(
        2,
        (index) => `<section><h2>Slide</h2><p>${sentence(index)}</p></section>`,
      );
      const page = await winnow.open(
        bare(`<main id="d1">${slides}</main>`, {
          after: overlay,
          body: 'style="overflow:hidden"',
          style: 'html,body{height:100%}section{height:100vh;box-sizing:border-box;padding:40px}',
          script: `onwheel = () => d1.style.transform = 'translateY(-100vh)'`,
        }),
      );
      await expectWinnowed(page);
      await page.mouse.move(640, 400);
      for (let count = 0; count < 2; count++) {
        await page.mouse.wheel(0, 120);
        await outlastWatchers(page);
      }
      expect((await page.locator('section').last().boundingBox())!.y).toBe(0);
      expect(await page.evaluate(() => scrollY)).toBe(0);
      await expect(page.locator(':is(html, body)[data-winnow-repair]')).toHaveCount(0);
      await expectWinnowed(page);
    });
  });
}

test('a bar that locked nothing causes no repair', async ({ winnow }) => {
  const menu =
    '<nav inert aria-hidden="true" style="filter:blur(2px)"><a href="/a">Account</a></nav>';
  const page = await winnow.open(
    article({
      after: menu + banner(),
      style: 'html,body{height:100%;overflow:hidden}#r0{height:100%;overflow:auto}',
    }),
  );
  await expectWinnowed(page);
  await expect(page.locator('[data-winnow-repair]')).toHaveCount(0);
  await expect(page.locator('nav[inert][aria-hidden]')).toHaveCount(1);
});
