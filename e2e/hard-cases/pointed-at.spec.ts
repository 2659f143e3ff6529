import { expect, SITE, test } from '../support/fixtures';
import { openAt } from './checks';
import { bare, COLOPHON, MASTHEAD, RAIL, story, times } from './site';

const COMMENTS = `<section class="comments"><h2>Comments</h2>${times(4, (index) => `<div class="comment" id="c${index}"><a href="/u/${index}">rider${index}</a><p>I took it in ${1990 + index}, and it was late then too.</p><a href="#reply">Reply</a></div>`)}</section>`;

test('a linked comment shows, on arrival and on a later link', async ({ winnow }) => {
  const html = bare(`${MASTHEAD}<main>${story('', 24)}${COMMENTS}</main>${COLOPHON}`);
  const page = await openAt(winnow, 'focus', html);
  await expect(page.locator('#c2')).toBeHidden();
  await page.evaluate(() => (location.hash = 'c2'));
  await expect(page.locator('#c2')).toBeInViewport();

  const linked = await winnow.open(html, { url: `${SITE}/story#c3` });
  await expect(linked.locator('.h3d')).toBeHidden();
  await expect(linked.locator('#c3')).toBeInViewport();
});

test('a shortcut shows the search box, with the cursor in it', async ({ winnow }) => {
  const page = await openAt(
    winnow,
    'focus',
    bare(`<header>${MASTHEAD}<input id="q" type="search"></header>${story()}${COLOPHON}`, {
      script: `addEventListener('keydown', (event) => {
        if (event.key !== '/') return;
        event.preventDefault();
        q.focus();
      });`,
    }),
  );
  await page.keyboard.press('x');
  await expect(page.locator('#q')).toBeHidden();
  await page.keyboard.press('/');
  await page.keyboard.type('fares');
  await expect(page.locator('#q')).toHaveValue('fares');
  await expect(page.locator('#q')).toBeInViewport();
  await expect(page.locator('.f9k')).toBeHidden();
});

test('a hidden field that stops a form from being sent shows itself', async ({ winnow }) => {
  const page = await openAt(
    winnow,
    'focus',
    bare(
      `<form>${MASTHEAD}${story('<p><input aria-label="Name"> <button>Send</button></p>')}
       <aside>${RAIL}<select required><option value="">Edition</option><option>North</option></select></aside>${COLOPHON}</form>`,
    ),
  );
  await expect(page.locator('aside h3')).toBeHidden();
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(page.locator('select')).toBeFocused();
});
