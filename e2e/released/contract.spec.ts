import { expectGone, expectShown, markup } from '../support/checks';
import { expect } from '../support/fixtures';
import { html, story } from '../support/pages';
import { store } from '../support/records';
import { released, RIVER, test } from './release';

// Like a real one, the banner goes when it is answered, which no undoing would bring back.
const PAGE = released('pages/news-river.html').replace(
  'id="consent"',
  'id="consent" onclick="this.remove()"',
);

test('open tabs follow a bare level, and Off leaves the markup untouched', async ({ winnow }) => {
  const page = await winnow.open(PAGE, { url: RIVER });
  await expectGone(page, '#ad1', '#consent');
  await expectShown(page, '#top', '#side');
  await store(winnow, { settings: { level: 'focus' } });
  await expectGone(page, '#top', '#side', '#ad1', '#consent');
  await store(winnow, { settings: { level: 'calm' } });
  await expectShown(page, '#top', '#side');
  await expectGone(page, '#ad1', '#consent');

  await store(winnow, { settings: { level: 'off' } });
  const untouched = await page.evaluate(
    (source) => new DOMParser().parseFromString(source, 'text/html').documentElement.outerHTML,
    PAGE,
  );
  await expect.poll(() => markup(page)).toBe(untouched);
  await expectShown(page, '#ad1', '#consent');
});

test('the settled mark comes once noise is hidden, and also when there is none', async ({
  winnow,
}) => {
  const watch = `<script>window.shownAtMark = new Promise((done) => new PerformanceObserver((list) => {
    if (list.getEntriesByName('winnow:settled').length)
      done(['story', 'ad1', 'consent'].filter((id) => document.getElementById(id)?.checkVisibility()));
  }).observe({ type: 'mark', buffered: true }))</script>`;
  for (const source of [PAGE, html(story())]) {
    const page = await winnow.open(source.replace('</head>', `${watch}</head>`));
    expect(await page.evaluate('shownAtMark')).toEqual(['story']);
  }
});
