import { append, expectGone, expectShown } from './support/checks';
import { expect, SITE, test } from './support/fixtures';
import {
  ad,
  FOOTER,
  HEADER,
  html,
  MODAL_STYLE,
  NEWSLETTER_TEXT,
  paragraphs,
} from './support/pages';
import { recordOf } from './support/records';
import { visit } from './support/visits';

// In each of these, an ad was once in a wrapper that the site also uses for content.
const box = (contents: string, id = 'box') =>
  `<div class="embed" data-box="${id}">${contents}</div>`;
const BOX = '[data-box="box"]';

const CONTENT = {
  text: paragraphs(2, 30),
  'a picture': '<img src="/river.jpg" width="300" height="250" alt="The river">',
  'an embed':
    '<iframe src="https://video.example/embed/1" width="560" height="315" allowfullscreen></iframe>',
  'a video': '<video controls width="560" height="315"></video>',
  'a chart': '<canvas width="500" height="300"></canvas>',
};
for (const [name, content] of Object.entries(CONTENT)) {
  for (const late of [false, true]) {
    test(`a slot that ${late ? 'later gets' : 'now holds'} ${name} comes back and is forgotten`, async ({
      winnow,
    }) => {
      await visit(winnow, 1, { inside: box(ad('')) });
      const page = await visit(winnow, 2, { inside: box(late ? '' : content) });
      if (late) await append(page, BOX, content);
      await expectShown(page, BOX);
      await expect.poll(async () => (await recordOf(winnow))!.places).toEqual([]);
    });
  }
}

test("a photo is not taken for the site's own banner", async ({ winnow }) => {
  const banner =
    '<div class="ad-banner" data-ad-slot="1"><a href="/go/1"><img src="/ad.jpg" width="728" height="90"></a></div>';
  await visit(winnow, 1, { inside: box(banner) });
  const photo =
    '<a href="/flood-full.jpg"><img src="/flood.jpg" width="640" height="427" alt="The flood"></a>';
  await expectShown(await visit(winnow, 2, { inside: box(photo) }), BOX);
});

test('a box that waits to be seen gets its content, and keeps its width meanwhile', async ({
  winnow,
}) => {
  await visit(winnow, 1, { inside: box(ad('')) });
  const script = `<script>const lazy = document.querySelector('${BOX}'); const wait = setInterval(() => {
    window.narrowest = Math.min(window.narrowest ?? Infinity, lazy.clientWidth);
    if (lazy.offsetHeight > 0 && performance.now() > 1000) { lazy.textContent = 'The results'; clearInterval(wait); } }, 20)</script>`;
  const page = await visit(winnow, 2, {
    inside: box('') + script,
    style: '.embed{min-height:200px}',
  });
  await expect(page.getByText('The results')).toBeVisible();
  expect(await page.evaluate('narrowest')).toBeGreaterThan(500);
});

test("one wrong slot narrows the selector, and costs no other slot's usage", async ({ winnow }) => {
  const two = (second: string) => ({
    inside: box(ad(''), 'first') + paragraphs(1, 20) + box(second),
  });
  await visit(winnow, 1, two(ad('')));
  const [{ selector }] = (await recordOf(winnow))!.places;
  await expectShown(await visit(winnow, 2, two(CONTENT.text)), BOX);
  const { places, slots } = (await recordOf(winnow))!;
  expect(places.map((place) => place.selector)).not.toContain(selector);
  expect(slots.map(({ seen }) => seen)).toEqual([2, 1]);
});

test('teasers that recur under stories stay on the page that lists them', async ({ winnow }) => {
  await winnow.setLevel('focus');
  const card = (number: number) =>
    `<div class="card"><h3><a href="/s/${number}">Bridge number ${number} closes for a week of repairs</a></h3><p>Engineers say that the work on bridge ${number} cannot wait until the spring floods.</p></div>`;
  const cards = `<section class="latest"><h2>Latest stories</h2>${[1, 2, 3, 4, 5, 6, 7, 8].map(card).join('')}</section>`;
  const framed = (body: string, title: string) =>
    html(`${HEADER}<main><h1>${title}</h1>${body}</main>${FOOTER}`, { title });
  for (const number of [1, 2])
    await winnow.report(
      await winnow.open(framed(paragraphs(12) + cards, `Story ${number}`), {
        url: `${SITE}/${number}`,
      }),
    );
  const page = await winnow.open(framed(cards, 'News'), { url: `${SITE}/news` });
  await expect(page.locator('.card:visible')).toHaveCount(8);
});

test('a dialog in the place of a known nag takes the focus', async ({ winnow }) => {
  const modal = (contents: string) => `<div class="modal" style="${MODAL_STYLE}">${contents}</div>`;
  await expectGone(await visit(winnow, 1, { after: modal(NEWSLETTER_TEXT) }), '.modal');
  const opener = `<button id="open" onclick="document.body.append(asked.content); code.focus()">Sign in</button><template id="asked">${modal('<input id="code">')}</template>`;
  const page = await visit(winnow, 2, { inside: opener });
  await page.click('#open');
  await expect(page.locator('#code')).toBeFocused();
  await expect(page.locator('.modal')).toHaveCSS('opacity', '1');
});
