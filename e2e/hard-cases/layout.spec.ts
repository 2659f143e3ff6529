import type { Page } from 'playwright/test';
import { append } from '../support/checks';
import { expect, test } from '../support/fixtures';
import { expectWinnowed, frames, openAt, testPages } from './checks';
import {
  ad,
  bare,
  COLOPHON,
  creative,
  GO,
  HEADLINE,
  KEEP,
  LEVELS,
  MASTHEAD,
  modal,
  prose,
  RAIL,
  site,
  story,
} from './site';

const box = (page: Page, selector: string) =>
  page.locator(selector).evaluate((element) => element.getBoundingClientRect().toJSON() as DOMRect);

test.describe('holes', () => {
  const columns = (style: string, side: string, sideFirst = false) => {
    const parts = [`<div class="m1">${story()}</div>`, `<div class="m2">${side}</div>`];
    return bare(
      `${MASTHEAD}<div class="m0">${(sideFirst ? parts.reverse() : parts).join('')}</div>${COLOPHON}`,
      { style },
    );
  };
  const GRID =
    '.m0{display:grid;grid-template-columns:760px 300px;gap:40px;width:1100px;margin:auto}';
  const FLEX =
    '.m0{display:flex;gap:40px;width:1100px;margin:auto}.m1{flex:0 0 760px}.m2{flex:0 0 300px}';
  const SIDE = `<div ${GO}>${RAIL}</div>`;

  async function expectCentred(page: Page) {
    const { left, right } = await box(page, '.b7t');
    const width = await page.evaluate(() => document.documentElement.clientWidth);
    expect(Math.abs(left - (width - right)), 'the margins should match').toBeLessThan(50);
  }

  testPages(
    {
      'a grid track of ads': columns(GRID, ad('Advertisement', 300, 600)),
      'a flex track of ads': columns(FLEX, ad('Advertisement', 300, 600), true),
    },
    ['calm'],
    expectCentred,
  );

  testPages(
    {
      'a grid track on the right': columns(GRID, SIDE),
      'a grid track on the left': columns(
        '.m0{display:grid;grid-template-columns:260px 1fr;gap:40px}',
        SIDE,
        true,
      ),
      'named grid areas': columns(
        '.m0{display:grid;grid-template:"s m"/320px 1fr}.m1{grid-area:m}.m2{grid-area:s}',
        SIDE,
      ),
      'a flex track': columns(FLEX, SIDE),
      'a flex track that leaves the text the whole window': columns(
        '.m0{display:flex}.m1{flex:1}.m2{width:380px}',
        SIDE,
      ),
      'a margin kept for a fixed sidebar': columns(
        '.m1{margin-left:340px;max-width:720px}.m2{position:fixed;left:0;top:80px;width:300px}',
        SIDE,
      ),
    },
    ['focus'],
    async (page) => {
      await expectCentred(page);
      const { width } = await box(page, '.b7t > p >> nth=0');
      expect(width, 'a readable width').toBeGreaterThan(480);
      expect(width, 'a readable width').toBeLessThan(1000);
    },
  );

  const BEFORE = `<div id="k1">${prose(1, 20)}</div>`;
  const AFTER = `<div id="k2">${prose(1, 21)}</div>`;
  testPages(
    {
      'height reserved by wrappers': site(
        story(
          `${BEFORE}<div style="min-height:320px;padding:20px 0"><div style="height:300px">${ad()}</div></div>${AFTER}`,
        ),
      ),
      'height reserved by a grid row': site(
        story(
          `<div style="display:grid;grid-template-rows:auto 300px auto">${BEFORE}${ad()}${AFTER}</div>`,
        ),
      ),
    },
    LEVELS,
    async (page) => {
      const gap = (await box(page, '#k2')).top - (await box(page, '#k1')).bottom;
      expect(gap, 'the gap should close').toBeLessThan(50);
      expect(gap, 'the text should not overlap').toBeGreaterThanOrEqual(0);
      expect((await box(page, '#k2')).height, 'the gap should not just move').toBeLessThan(200);
    },
  );
});

test.describe('reading position', () => {
  const LINE = '#k1';
  const long = (above: string, style = '') =>
    site(
      `<div class="b7t">${HEADLINE}${prose(3)}${above}${prose(10, 3)}<p id="k1" ${KEEP}>The reader is on this line.</p>${prose(20, 13)}</div>`,
      { style },
    );

  async function startReading(page: Page) {
    await page.locator(LINE).evaluate((element) => element.scrollIntoView());
    await frames(page, 2);
    const { top } = await box(page, LINE);
    return async (step: string) => {
      await frames(page, 3);
      expect(Math.abs((await box(page, LINE)).top - top), `movement on ${step}`).toBeLessThan(3);
    };
  }

  const styles = {
    'an ordinary page': '',
    'a page without scroll anchoring': '*{overflow-anchor:none}',
    'a page that scrolls smoothly':
      'html{overflow-anchor:none}html:not(.z){scroll-behavior:smooth}',
    'a page that scrolls in a wrapper': '#r0{height:100vh;overflow:auto}',
  };
  for (const [name, style] of Object.entries(styles)) {
    test(`hiding and restoring, on ${name}`, async ({ winnow }) => {
      const page = await openAt(winnow, 'off', long(ad(), style));
      await page.evaluate(() => document.documentElement.classList.add('z'));
      const expectStill = await startReading(page);
      await page.evaluate(() => document.documentElement.classList.remove('z'));
      const slot = page.locator('.b7t .w8e');

      await winnow.setLevel('calm');
      await expectWinnowed(page);
      await expectStill('Calm');

      for (const restored of [true, false]) {
        for (const { id } of (await winnow.report(page)).blocks)
          await winnow.session.ask(page, { type: 'set-restored', id, restored });
        await expect(slot).toBeVisible({ visible: restored });
        await expectStill(restored ? 'restoring' : 'hiding again');
      }

      await winnow.setLevel('focus');
      await expect(page.locator('.h3d')).toBeHidden();
      await expectStill('Focus');

      await winnow.setLevel('off');
      await expect(slot).toBeVisible();
      await expectStill('Off');
    });
  }

  test('a reserved box above the window turns out to be an ad', async ({ winnow }) => {
    const page = await winnow.open(
      long(`<div id="s1" style="height:280px" ${GO}></div>`, '*{overflow-anchor:none}'),
    );
    const expectStill = await startReading(page);
    await append(page, '#s1', `<div class="n2c">Advertisement</div>${creative()}`);
    await expectWinnowed(page);
    await expectStill('hiding');
  });
});

test.describe('print', () => {
  const sheets = async (page: Page) =>
    (await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)!.length;
  const locks = {
    calm: 'html,body{height:100%;overflow:hidden}',
    focus: 'body{position:fixed;inset:0;overflow:hidden}',
  };
  for (const level of LEVELS) {
    test(`a long article prints whole and clean (${level})`, async ({ winnow }) => {
      const text = (between: string) =>
        `${HEADLINE}${[0, 15, 30, 45].map((from) => prose(15, from)).join(between)}`;
      const expected = await sheets(await openAt(winnow, level, site(text(''))));
      expect(expected).toBeGreaterThan(3);

      const page = await winnow.open(
        site(text(ad('Advertisement', 300, 600)), { after: modal(), style: locks[level] }),
      );
      expect(await sheets(page)).toBe(expected);
      await page.emulateMedia({ media: 'print' });
      await expectWinnowed(page);
    });
  }
});

test.describe('what stays keeps its look', () => {
  testPages(
    {
      'a column with a lead picture, beside ads': bare(
        `<div style="display:flex;gap:40px"><div style="flex:0 0 760px"><img id="lead" style="width:100%;height:300px">${story()}</div>${ad('Advertisement', 300, 600)}</div>`,
      ),
    },
    ['calm'],
    async (page) => expect((await box(page, '#lead')).width).toBe(760),
  );

  testPages(
    {
      'a logo that lies on the box of an ad': bare(
        `<div><a id="logo" href="/" style="position:absolute;line-height:90px" ${KEEP}>Northern Post</a><div style="height:110px;text-align:right">${ad('Advertisement', 320, 50)}</div></div>${story()}`,
      ),
    },
    ['calm'],
    async (page) =>
      expect((await box(page, 'h1')).top).toBeGreaterThanOrEqual((await box(page, '#logo')).bottom),
  );

  testPages(
    {
      'a panel that the footer stretched': bare(
        `<div id="panel" style="background:#fff">${MASTHEAD}<div style="float:left;width:760px">${story()}</div><footer style="clear:both" ${GO}>${COLOPHON}</footer></div>`,
      ),
    },
    ['focus'],
    async (page) =>
      expect((await box(page, '#panel')).bottom).toBeGreaterThanOrEqual(
        (await box(page, '.b7t')).bottom,
      ),
  );
});
