import type { PageReport } from '../src/protocol/report';
import { append, expectGone, markup } from './support/checks';
import { expect, SITE, test } from './support/fixtures';
import { ad, articlePage, consent, html, paragraphs, story } from './support/pages';
import { openDashboard } from './support/tools';
import { visit } from './support/visits';

const slot = (height: number) =>
  `<div class="ad-slot" data-ad-slot="1" style="height:${height}px">Advertisement</div>`;

function figuresOf({ noise, pageSize, blocks }: PageReport) {
  const measured = blocks.map(({ id: _id, reasons: _reasons, ...block }) => block);
  return { noise, pageSize, measured };
}

test('a page has the same figures on a first visit, from memory, scrolled and after "Measure both"', async ({
  winnow,
}) => {
  await winnow.setLevel('focus');
  const options = { inside: slot(250), after: consent() };
  const first = figuresOf(await winnow.report(await visit(winnow, 1, options)));
  for (const number of [2, 3]) await visit(winnow, number, { inside: slot(90), length: 5 });

  const page = await visit(winnow, 1, options);
  await page.evaluate(() => scrollTo(0, 300));
  const before = await markup(page);
  const remembered = await winnow.report(page);
  const codes = remembered.blocks.flatMap(({ reasons }) => reasons.map(({ code }) => code));
  expect(codes).toEqual(expect.arrayContaining(['remembered', 'template']));
  expect(figuresOf(remembered)).toEqual(first);
  expect(remembered.adSlots!.slots).toMatchObject([{ height: 250 }]);
  expect([await markup(page), await page.evaluate(() => scrollY)]).toEqual([before, 300]);
  expect(first.measured.map(({ category, region }) => `${category} ${region}`)).toEqual([
    'header top',
    'ad centre',
    'sidebar right',
    'footer bottom',
    'consent bottom',
  ]);

  await append(page, '#story', ad('late'));
  await expectGone(page, '#late');
  const late = figuresOf(await winnow.report(page));
  expect(late.noise!.pageElements).toBe(first.noise!.pageElements + 3);
  expect(figuresOf(await winnow.session.ask(page, { type: 'compare' }))).toEqual(late);
});

test('the list has most of the popup, and its blocks and slots can be told apart', async ({
  winnow,
}) => {
  const inside = [30, 31, 32, 33].map((at) => paragraphs(1, at) + slot(60 + at)).join('');
  const popup = await winnow.popup(await winnow.open(articlePage({ inside })));
  await expect(popup.locator('.choose .excerpt')).toHaveText(
    Array(4).fill(/^After “.+”: Advertisement$/),
  );
  expect(new Set(await popup.locator('.choose .excerpt').allTextContents()).size).toBe(4);
  expect((await popup.locator('.rows').boundingBox())!.height).toBeGreaterThan(380);
  await popup.getByRole('tab', { name: 'Ad slots' }).click();
  await expect(popup.locator('.slot .excerpt')).toHaveText(
    [1, 2, 3, 4].map((number) => new RegExp(`Slot ${number} .* × ${89 + number} px`)),
  );
});

test('a highlighted block comes out from behind the popup, and goes back', async ({ winnow }) => {
  const corner = consent('position:fixed;top:10px;right:10px;width:300px;background:#eee');
  const page = await winnow.open(
    articlePage({ after: corner }).replace('<h2>Most read', `${ad('rail')}<h2>Most read`),
  );
  const { blocks } = await winnow.report(page);
  for (const [index, selector] of ['#rail', '#consent'].entries()) {
    await winnow.session.ask(page, {
      type: 'reveal',
      id: blocks[index].id,
      corner: { isLeft: false, zoom: 1 },
    });
    const { x, width } = (await page.locator(selector).boundingBox())!;
    expect([x >= 0, x + width <= 1280 - 400]).toEqual([true, true]);
  }
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expectGone(page, '#rail', '#consent');
});

test('a highlighted block clears a popup on the left, and one over a page that is zoomed out', async ({
  winnow,
}) => {
  const banner = consent('position:fixed;top:10px;left:10px;width:300px;background:#eee');
  const page = await winnow.open(articlePage({ after: banner }));
  const [{ id }] = (await winnow.report(page)).blocks;
  const gaps = () =>
    page.locator('#consent').evaluate((own) => {
      const { left, right } = own.getBoundingClientRect();
      return { left, right: innerWidth - right };
    });
  await winnow.session.ask(page, { type: 'reveal', id, corner: { isLeft: true, zoom: 1 } });
  expect((await gaps()).left).toBeGreaterThan(400);
  await page.keyboard.press('Escape');

  await page.addStyleTag({ content: '#consent { left: auto !important; right: 10px }' });
  const popup = await winnow.popup(page);
  const tabId = await winnow.session.tabIdOf(page);
  // By default the browser would keep the zoom for the site, and so for the tests that follow.
  await popup.evaluate(
    `chrome.tabs.setZoomSettings(${tabId}, { scope: 'per-tab' }).then(() => chrome.tabs.setZoom(${tabId}, 0.5))`,
  );
  await popup.locator(`#block-${id} button`).first().click();
  await expect.poll(async () => (await gaps()).right).toBeGreaterThan(400 / 0.5);
});

test('after a soft navigation, the history has the title that the page sets late', async ({
  winnow,
}) => {
  await winnow.setSettings({ history: true });
  const page = await winnow.open(html(`<main>${story(ad('a'))}</main>`, { title: 'First' }));
  await page.evaluate(
    (next) => {
      history.pushState(null, '', '/second');
      document.querySelector('main')!.innerHTML = next;
    },
    `<h1>Another story</h1>${paragraphs(5, 4)}${ad('b')}`,
  );
  await expectGone(page, '#b');
  await page.evaluate(() => (document.title = 'Second'));
  await winnow.report(page);
  const dashboard = await openDashboard(winnow, 'history');
  await expect(async () => {
    await dashboard.reload();
    const entry = dashboard.locator(`a[href="${SITE}/second"]`);
    await expect(entry).toHaveText('Second', { timeout: 500 });
  }).toPass({ timeout: 10_000 });
  await expect(dashboard.locator(`a[href="${SITE}/story"]`)).toHaveText('First');
});
