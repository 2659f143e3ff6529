import { append, expectGone, expectShown } from './support/checks';
import { expect, SITE, test } from './support/fixtures';
import {
  ad,
  articlePage,
  BAR_STYLE,
  consent,
  html,
  MODAL_STYLE,
  NEWSLETTER_TEXT,
  paragraphs,
} from './support/pages';
import { openSlotsTab } from './support/records';
import { alwaysKeep, expectToolText, pick } from './support/tools';

const AUTHOR = 'Mudlark, a senior member from the lower estuary who joined a long time ago';

function thread(number: number) {
  const post = (at: number) =>
    `<div class="post" id="post-${at}" style="padding:0 80px"><h3>${AUTHOR}</h3>${paragraphs(1, 3 * number + at)}</div>`;
  return html(`<main><h1>Thread ${number}</h1>${[1, 2, 3].map(post).join('')}</main>`);
}

const withRailAd = () => articlePage().replace('<h2>Most read', `${ad('rail')}<h2>Most read`);

test('a hidden post or story is that one alone, and its rule shows as unmatched elsewhere', async ({
  winnow,
}) => {
  const first = await winnow.open(thread(1), { url: `${SITE}/t/1` });
  await pick(winnow, first, '#post-2', 'Enter');
  await expectGone(first, '#post-2');
  const second = await winnow.open(thread(2), { url: `${SITE}/t/2` });
  await expectShown(second, '#post-2');
  await expect((await winnow.popup(second)).getByText('Unmatched here')).toBeVisible();
  await expectGone(await winnow.open(thread(1), { url: `${SITE}/t/1` }), '#post-2');

  const front = (headline: string, rain: string) =>
    articlePage({
      inside: `<div class="lead" style="padding:0 80px"><h2><a href="/${headline.length}">${headline}</a></h2></div>
        <div class="forecast" style="padding:0 80px"><b>${rain}</b></div>`,
    });
  const today = await winnow.open(front('Weir to be rebuilt', 'Rain'));
  for (const selector of ['.lead', '.forecast']) {
    await pick(winnow, today, selector, 'Enter');
    await expectGone(today, selector);
  }
  const tomorrow = await winnow.open(front('Ferry fares go up', 'Sun'));
  await expectGone(tomorrow, '.forecast');
  await expectShown(tomorrow, '.lead');
});

test('a kept banner keeps nothing else in its place', async ({ winnow }) => {
  const page = await winnow.open(articlePage({ after: consent() }));
  await alwaysKeep(await winnow.popup(page), 'We use cookies');
  await expectShown(page, '#consent');
  const nag = `<div id="nag" style="${MODAL_STYLE}">${NEWSLETTER_TEXT}</div>`;
  await expectGone(await winnow.open(articlePage({ after: nag })), '#nag');
  await expectShown(await winnow.open(articlePage({ after: nag + consent() })), '#consent');
});

test('the picker works by keyboard, and previews the scope that is chosen', async ({ winnow }) => {
  const page = await winnow.open(thread(1), { url: `${SITE}/t?id=1` });
  await winnow.session.ask(page, { type: 'pick', fromMenu: false });
  for (const key of ['ArrowUp', 'ArrowDown', 's']) await page.keyboard.press(key);
  await expectToolText(page).toContain('It matches 3 blocks here.');
  await page.keyboard.press('Space');
  await expectGone(page, '#post-1', '#post-2', '#post-3');
  await page.keyboard.press('Escape');

  await pick(winnow, page, '#post-1', 'ArrowRight', 's', 's', 'Enter');
  await expectToolText(page).toContain('Hidden on this page.');
  await expectGone(await winnow.open(thread(1), { url: `${SITE}/t?id=1&utm_source=a` }), '#post-2');
  const other = await winnow.open(thread(1), { url: `${SITE}/t?id=2` });
  await expectShown(other, '#post-2');
  await pick(winnow, other, '#post-1', 's', 'Enter');
  await expectGone(await winnow.open(thread(2)), '#post-1', '#post-2', '#post-3');
});

test('the picker starts at a whole overlay, hides it again after Restore, and Undo keeps the earlier rule', async ({
  winnow,
}) => {
  const tip = `<div id="tip" style="${BAR_STYLE};bottom:200px"><p><b>High water is at six today</b></p></div>`;
  const page = await winnow.open(articlePage({ after: tip }));
  await pick(winnow, page, '#tip b', 'Enter');
  await expectGone(page, '#tip');
  const { blocks, rules } = await winnow.report(page);
  await winnow.session.ask(page, { type: 'set-restored', id: blocks[0].id, restored: true });
  await pick(winnow, page, '#tip b', 'Enter');
  await expectGone(page, '#tip');
  await expectToolText(page).toContain('Hidden on this site.');
  await page.keyboard.press('Control+z');
  await expectShown(page, '#tip');
  expect((await winnow.report(page)).rules).toEqual(rules);
});

test('in Focus, a slot can be restored inside a hidden sidebar, and a kept sidebar loses its ads', async ({
  winnow,
}) => {
  await winnow.setLevel('focus');
  const page = await winnow.open(withRailAd());
  await (await openSlotsTab(winnow, page)).getByRole('button', { name: 'Restore' }).click();
  await expectShown(page, '#rail');

  await alwaysKeep(await winnow.popup(await winnow.open(withRailAd())), 'Most read');
  const again = await winnow.open(withRailAd());
  await append(again, '#side', ad('late'));
  await expectShown(again, '#side ul');
  await expectGone(again, '#rail', '#late');
});

test('a category set to Keep stays, also inside or beside another', async ({ winnow }) => {
  const categories = { navigation: false, ad: false, sidebar: false };
  await winnow.setSettings({ level: 'focus', categories });
  const page = await winnow.open(withRailAd());
  await expectShown(page, '#menu', '#rail', '#side ul');
  await expectGone(page, '#bottom');
});
