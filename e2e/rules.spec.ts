import { append, expectGone, expectShown } from './support/checks';
import { expect, SITE, test } from './support/fixtures';
import { ad, articlePage, consent, paragraphs } from './support/pages';
import { store } from './support/records';
import { alwaysKeep, expectToolText, openDashboard, pick } from './support/tools';

const generated = () =>
  `class="x${Math.random().toString(36).slice(2, 5)}7${Math.random().toString(36).slice(2, 6)}"`;

function weather(text = 'Rain until Friday') {
  return `<div ${generated()} data-t="weather"><h3 ${generated()}>Weather</h3><span ${generated()} data-t="forecast">${text}</span></div>`;
}
const WEATHER = '[data-t="weather"]';

test('the picker widens, narrows, previews and cancels, and the page hears no click', async ({
  winnow,
}) => {
  const page = await winnow.open(
    articlePage({ inside: weather('<a href="/away">Rain until Friday</a>') }),
  );
  await pick(winnow, page, `${WEATHER} a`, 'ArrowUp', 'ArrowUp', 'Space');
  await expectGone(page, WEATHER);
  await page.keyboard.press('ArrowDown');
  await expectShown(page, `${WEATHER} h3`);
  await expectGone(page, '[data-t="forecast"]');
  await page.keyboard.press('Escape');
  await expectShown(page, '[data-t="forecast"]');
  expect(await winnow.report(page)).toMatchObject({ url: `${SITE}/story`, rules: [], blocks: [] });
});

test('a picked block stays hidden under new names, in a new place and with new text', async ({
  winnow,
}) => {
  const page = await winnow.open(articlePage({ inside: weather() }));
  await pick(winnow, page, '[data-t="forecast"]', 'ArrowUp', 'Enter');
  await expectGone(page, WEATHER);
  expect((await winnow.report(page)).blocks).toMatchObject([
    { category: 'custom', reasons: [{ code: 'userRule' }] },
  ]);

  const note = `<div ${generated()} id="note">${paragraphs(1, 40)}</div>`;
  await expectGone(await winnow.open(articlePage({ inside: weather('Sun at last') })), WEATHER);
  const moved = await winnow.open(articlePage({ inside: note + weather() }));
  await expectGone(moved, WEATHER);
  await expectShown(moved, '#note');
  const late = await winnow.open(articlePage());
  await append(late, '#story', weather());
  await expectGone(late, WEATHER);
  await expectShown(await winnow.open(articlePage({ inside: note })), '#note');
  await expectShown(
    await winnow.open(articlePage({ inside: weather() }), { url: 'https://other.example/' }),
    WEATHER,
  );
});

test("a rule does not take another page's prose or picture", async ({ winnow }) => {
  const picture = (name: string) => `<img src="/${name}.png" alt="" width="300" height="100">`;
  const page = await winnow.open(
    articlePage({ inside: `<div class="text-block">Visit our shop</div>${picture('me')}` }),
  );
  for (const selector of ['.text-block', 'img']) {
    await pick(winnow, page, selector, 'Enter');
    await expectGone(page, selector);
  }
  const section = (index: number) =>
    `<div class="text-block">${paragraphs(2, 20 + 2 * index)}</div>`;
  for (const inside of [section(0), section(0) + section(1)])
    await expectShown(
      await winnow.open(articlePage({ inside: inside + picture('chart') })),
      '#p20',
      'img',
    );
});

test('the picker follows a selection that the page redraws, and hides nothing once that is gone', async ({
  winnow,
}) => {
  const tile = (name: string) =>
    `<div data-t="${name}" style="padding:0 80px"><img src="/${name}.png" width="60" height="40">Photo</div>`;
  const page = await winnow.open(
    articlePage({ inside: `<div id="tiles">${tile('heron')}${tile('otter')}</div>` }),
  );
  const redraw = (...names: string[]) =>
    page
      .locator('#tiles')
      .evaluate((tiles, html) => (tiles.innerHTML = html), names.map(tile).join(''));
  await pick(winnow, page, '[data-t="otter"]');
  await redraw('heron', 'barge');
  await expectToolText(page).toContain('Click what you want to hide');
  await page.keyboard.press('Enter');
  await redraw('otter', 'heron', 'barge');
  await expectToolText(page).toContain('Hide this on this site?');
  await page.keyboard.press('Enter');
  await expectGone(page, '[data-t="otter"]');

  await redraw('weir', 'heron', 'otter');
  await expectGone(page, '[data-t="otter"]');
  await expectShown(page, '[data-t="weir"]', '[data-t="heron"]');
  expect((await winnow.report(page)).rules).toHaveLength(1);
  expect(winnow.pageErrors).toEqual([]);
});

test('"Always keep" stays with its ad or slot when the ads move and rotate', async ({ winnow }) => {
  const slot = (name: string, picture: string, id = '') =>
    `<div class="ad-slot" data-t="${name}" ${id}><small>Advertisement</small><br><iframe src="https://ads.example/${picture}" title="${name}" width="300" height="250"></iframe></div>${paragraphs(1, 20)}`;
  const page = await winnow.open(
    articlePage({
      inside: slot('a', 'boots') + slot('b', 'hats') + slot('c', 'cars', 'id="slot-3"'),
    }),
  );
  const { blocks } = await winnow.report(page);
  for (const { id } of [blocks[0], blocks[2]]) await winnow.session.ask(page, { type: 'keep', id });
  await expectShown(page, '[data-t="a"]', '[data-t="c"]');
  const moved = await winnow.open(
    articlePage({
      inside: slot('b', 'hats') + slot('c', 'vans', 'id="slot-3"') + slot('a', 'boots'),
    }),
  );
  await expectGone(moved, '[data-t="b"]');
  await expectShown(moved, '[data-t="a"]', '[data-t="c"]');
});

test('a hidden modal dialog does not freeze the page when it opens again', async ({ winnow }) => {
  const dialog =
    '<button id="again" onclick="tip.showModal(); this.dataset.clicks++" data-clicks="0">Tip</button><dialog id="tip">Tip of the day</dialog>';
  const page = await winnow.open(articlePage({ inside: dialog }));
  await page.click('#again');
  await pick(winnow, page, '#tip', 'Enter');
  for (const clicks of ['2', '3']) {
    await expect(page.locator('#tip')).not.toHaveAttribute('open');
    await page.click('#again');
    await expect(page.locator('#again')).toHaveAttribute('data-clicks', clicks);
  }
  await expectGone(page, '#tip');
});

test('a pick can be undone', async ({ winnow }) => {
  const page = await winnow.open(articlePage({ inside: weather() }));
  await pick(winnow, page, '[data-t="forecast"]', 'Enter');
  await expectToolText(page).toContain('Hidden on this site.');
  await page.keyboard.press('Control+z');
  await expectShown(page, '[data-t="forecast"]');
  expect(Object.keys(await winnow.storage())).not.toContain('rules:news.example');
});

test('the context menu picks inside a closed shadow root', async ({ winnow }) => {
  const withWidget = () =>
    articlePage({
      inside: `<tide-table style="display:block" id="host"></tide-table><script>{ const root = host.attachShadow({ mode: 'closed' });
        root.innerHTML = '<div ${generated()} style="height:60px">Try our tide app</div><div ${generated()}>High water at six</div>';
        window.shown = () => [...root.children].map((part) => part.checkVisibility()); }</script>`,
    });
  const page = await winnow.open(withWidget());
  await page.click('#host', { button: 'right', position: { x: 30, y: 20 } });
  const tab = JSON.stringify({ id: await winnow.session.tabIdOf(page) });
  // The menu is the browser's own, so its event is raised in the worker.
  await winnow.session.context
    .serviceWorkers()
    .at(-1)!
    .evaluate(`chrome.contextMenus.onClicked.dispatch({ menuItemId: 'pick' }, ${tab})`);
  await expectToolText(page).toContain('Hide this on this site?');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.evaluate('shown()')).toEqual([false, true]);
  const again = await winnow.open(withWidget());
  await expect.poll(() => again.evaluate('shown()')).toEqual([false, true]);
});

for (const level of ['calm', 'focus'] as const) {
  test(`"Always keep" overrides the model and memory until it is removed (${level})`, async ({
    winnow,
  }) => {
    await winnow.setLevel(level);
    const noisy = () =>
      articlePage({
        inside:
          ad('a').replace('id="a"', `${generated()} data-t="kept"`) + paragraphs(1, 20) + ad('b'),
      });
    const page = await winnow.open(noisy());
    const popup = await winnow.popup(page);
    await alwaysKeep(popup, 'Advertisement');
    await expectShown(page, '[data-t="kept"]');
    for (let load = 0; load < 2; load++) {
      const again = await winnow.open(noisy());
      await expectGone(again, '#b');
      await expectShown(again, '[data-t="kept"]');
    }
    await popup.getByRole('button', { name: 'Remove', exact: true }).click();
    await popup.getByRole('button', { name: 'Yes, remove' }).click();
    await expectGone(page, '[data-t="kept"]');
  });
}

test('a category can be switched off everywhere, and on again or off for one site', async ({
  winnow,
}) => {
  await winnow.setLevel('focus');
  const noisy = articlePage({ inside: ad('a'), after: consent() });
  const [page, other] = [
    await winnow.open(noisy),
    await winnow.open(noisy, { url: 'https://other.example/story' }),
  ];
  await (await openDashboard(winnow, 'settings')).getByLabel('Consent banners').click();
  for (const tab of [page, other]) await expectShown(tab, '#consent');

  const popup = await winnow.popup(page);
  await popup.getByRole('button', { name: 'Hide here' }).click();
  await popup.getByRole('button', { name: /^Most read/ }).click();
  await popup.getByRole('button', { name: 'Stop hiding “Sidebars” here' }).click();
  await expectShown(page, '#side');
  await expectGone(page, '#consent', '#a');
  await expectGone(other, '#side');
  await expectShown(other, '#consent');
});

test('damaged rules are reported, and cleaning goes on', async ({ winnow }) => {
  await store(winnow, { 'rules:news.example': { version: 1, rules: [7] } });
  const page = await winnow.open(articlePage({ inside: ad('a') }));
  await expectGone(page, '#a');
  expect((await winnow.report(page)).storageError).toContain('rules for news.example is damaged');
});
