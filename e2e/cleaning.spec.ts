import { append, expectGone, expectScrolls, expectShown, markup } from './support/checks';
import { expect, SITE, test } from './support/fixtures';
import {
  ad,
  articlePage,
  BACKDROP,
  consent,
  HEADER,
  html,
  links,
  MODAL_STYLE,
  NEWSLETTER_TEXT,
  paragraphs,
} from './support/pages';

const NOISY = articlePage({ inside: ad('slot'), after: consent() });
const BLOCKED = articlePage({
  inside: ad('slot'),
  after: BACKDROP + consent(MODAL_STYLE),
  style: 'body{overflow:hidden}',
}).replace('<div class="layout">', '<div inert aria-hidden="true" class="layout">');

test('Calm is the default: it hides ads and banners, and keeps the site', async ({ winnow }) => {
  const page = await winnow.open(NOISY);
  expect(await page.evaluate(() => document.body.innerText)).not.toContain('cookies');
  await expectGone(page, '#slot', '#consent');
  await expectShown(page, '#menu', '#side', '#bottom', 'h1', '#p0', '#p11');
});

test("Focus also hides the site's frame", async ({ winnow }) => {
  await winnow.setLevel('focus');
  const page = await winnow.open(NOISY);
  await expectGone(page, '#slot', '#consent', '#menu', '#side', '#bottom');
  await expectShown(page, 'h1', '#p0', '#p11');
  const { blocks } = await winnow.report(page);
  expect(blocks.map(({ category }) => category).sort()).toEqual([
    'ad',
    'consent',
    'footer',
    'header',
    'sidebar',
  ]);
  expect(
    Object.fromEntries(blocks.map(({ category, region }) => [category, region])),
  ).toMatchObject({ header: 'top', sidebar: 'right', footer: 'bottom', consent: 'bottom' });
  for (const block of blocks) expect(block.reasons).not.toEqual([]);
});

test("a banner that is kept is not left under a hidden dialog's backdrop, and keeps its own", async ({
  winnow,
}) => {
  await winnow.setSettings({ categories: { consent: false } });
  const nag = `<div id="nag" style="${MODAL_STYLE}">${NEWSLETTER_TEXT}</div>`;
  const page = await winnow.open(articlePage({ after: consent() + BACKDROP + nag }));
  await expectGone(page, '#nag', '#backdrop');
  await page.getByRole('button', { name: 'Accept all' }).click();

  const modal = await winnow.open(articlePage({ after: BACKDROP + consent(MODAL_STYLE) + nag }));
  await expectGone(modal, '#nag');
  await expectShown(modal, '#consent', '#backdrop');
});

test('a page without noise settles with nothing hidden', async ({ winnow }) => {
  const page = await winnow.open(articlePage());
  expect(await winnow.report(page)).toMatchObject({
    state: 'cleaned',
    blocks: [],
    noise: { areaShare: 0, words: 0 },
  });
});

test('open tabs follow the level, and Off restores the markup exactly', async ({ winnow }) => {
  await winnow.setLevel('off');
  const page = await winnow.open(BLOCKED, { settle: false });
  const original = await markup(page);
  expect(await winnow.report(page)).toMatchObject({ state: 'off', noise: null, cleaning: null });

  await winnow.setLevel('focus');
  await expectGone(page, '#consent', '#side');
  await winnow.setLevel('calm');
  await expectShown(page, '#side');
  await expectGone(page, '#consent');
  await winnow.setLevel('off');
  await expectShown(page, '#consent', '#backdrop', '#slot');
  expect(await markup(page)).toBe(original);
});

test('hiding an overlay lifts its backdrop and scroll lock, and restoring it brings them back', async ({
  winnow,
}) => {
  const page = await winnow.open(BLOCKED);
  await expectGone(page, '#consent', '#backdrop');
  await expectScrolls(page);
  const { id } = (await winnow.report(page)).blocks.find(({ category }) => category === 'consent')!;
  await winnow.session.ask(page, { type: 'set-restored', id, restored: true });
  await expectShown(page, '#consent', '#backdrop');
  await expect(page.locator('body')).toHaveCSS('overflow-y', 'hidden');
});

test('late noise goes, and late content stays', async ({ winnow }) => {
  const page = await winnow.open(articlePage());
  await append(page, '#story', ad('late') + paragraphs(2, 20));
  await append(page, 'body', consent());
  await expectGone(page, '#late', '#consent');
  await expectShown(page, '#p20', '#p21');
});

test('a soft navigation is judged afresh', async ({ winnow }) => {
  await winnow.setLevel('focus');
  const page = await winnow.open(NOISY);
  await page.evaluate(
    (next) => {
      history.pushState({}, '', '/next');
      document.querySelector('#story')!.innerHTML = next;
    },
    `<h1>After the flood</h1>${paragraphs(4, 30)}${ad('next-slot')}${paragraphs(4, 40)}`,
  );
  await expectGone(page, '#next-slot', '#side', '#consent');
  await expectShown(page, '#p30', '#p43');
  expect((await winnow.report(page)).url).toBe(`${SITE}/next`);
});

test('marks that the page copies do not outlive Winnow', async ({ winnow }) => {
  const page = await winnow.open(NOISY);
  await page.evaluate(() =>
    document.body.append(
      Object.assign(document.querySelector('#slot')!.cloneNode(true), { id: 'copy' }),
    ),
  );
  await winnow.setLevel('off');
  await expectShown(page, '#slot', '#copy');
  expect(await markup(page)).not.toContain('winnow');
});

test('the cost counts requests, and leaves unknown the sizes that the browser withholds', async ({
  winnow,
}) => {
  const foreign = await winnow.report(await winnow.open(NOISY));
  expect(foreign.noise).toMatchObject({ requests: 1, bytes: null, unsizedRequests: 1 });
  expect(foreign.noise!.areaShare).toBeGreaterThan(0.02);
  expect(foreign.noise!.words).toBe(16);
  expect(foreign.cleaning!.nodesVisited).toBeGreaterThan(foreign.noise!.pageElements);

  const picture = `<svg xmlns="http://www.w3.org/2000/svg"><!--${'x'.repeat(5000)}--></svg>`;
  winnow.serve(`${SITE}/banner.svg`, picture, { 'content-type': 'image/svg+xml' });
  const inside =
    '<div class="advert"><a href="https://shop.example/"><img src="/banner.svg" width="728" height="90"></a></div>';
  const own = await winnow.report(await winnow.open(articlePage({ inside })));
  expect(own.noise!.bytes).toBeGreaterThanOrEqual(5000);
});

test('in Focus, a closed drawer still opens', async ({ winnow }) => {
  await winnow.setLevel('focus');
  const drawer = `<div id="drawer" style="position:fixed;top:0;left:100%;width:300px">${links('Basket', 'Saved items', 'Orders')}</div>`;
  const page = await winnow.open(
    articlePage({
      inside: `<p>${'Your saved things are kept in the drawer. '.repeat(3)}<button onclick="drawer.style.left='50%'">Open</button></p>`,
      after: drawer,
    }),
  );
  await expectGone(page, '#side');
  await page.getByRole('button', { name: 'Open' }).click();
  await append(page, '#story', ad('late'));
  await expectGone(page, '#late');
  await expectShown(page, '#drawer');
});

test('the genre is reported at both levels, and a bare page falls back to Calm', async ({
  winnow,
}) => {
  const page = await winnow.open(NOISY);
  expect((await winnow.report(page)).genre).toBe('article');
  await expect((await winnow.popup(page)).getByRole('status').first()).toContainText('Article');
  await winnow.setLevel('focus');
  const bare = await winnow.open(html(`${HEADER}<p>Nothing here yet.</p>${consent()}`));
  await expectGone(bare, '#consent');
  await expectShown(bare, '#menu');
  await expect((await winnow.popup(bare)).getByText('only Calm applies')).toBeVisible();
});

test('many look-alike slots stay hidden when their script touches them all', async ({ winnow }) => {
  const page = await winnow.open(articlePage());
  await page.evaluate(
    async (slots) => {
      document.querySelector('#story')!.insertAdjacentHTML('beforeend', slots);
      while (document.querySelector('.ad')!.checkVisibility())
        await new Promise(requestAnimationFrame);
      document.querySelectorAll('.ad').forEach((slot, index) => (slot.id = `filled-${index}`));
    },
    `<div class="ad" style="height:100px"></div>${paragraphs(1, 50)}`.repeat(8),
  );
  await append(page, '#story', ad('late'));
  await expectGone(page, '#late', '#filled-0', '#filled-7');
});

test('undo is exact for an overlay that fades in', async ({ winnow }) => {
  const fading = BLOCKED.replace(
    '</style>',
    '@keyframes in{from{opacity:0}} #consent{animation:in 1s}</style>',
  );
  await winnow.setLevel('off');
  const page = await winnow.open(fading, { settle: false });
  const original = await markup(page);
  await winnow.setLevel('calm');
  await expectGone(page, '#consent');
  await winnow.setLevel('off');
  await expect.poll(() => markup(page)).toBe(original);
});
