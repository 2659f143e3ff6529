import type { Page } from 'playwright/test';
import { append, expectGone, expectShown } from './support/checks';
import { expect, SITE, test } from './support/fixtures';
import { ad, articlePage, consent } from './support/pages';
import { recordOf } from './support/records';
import { visit } from './support/visits';

const SLOT = `<div class="ad-pelican">${ad('')}</div>`;

/** Notes, from the page's first script on, each rule that is adopted and each transition. */
const SPY = `<script>window.seen = new Set(); window.sheets = new Set();
  addEventListener('transitionrun', ({ propertyName }) => seen.add(propertyName));
  (function look() {
    for (const sheet of document.adoptedStyleSheets) {
      sheets.add(sheet);
      for (const rule of sheet.cssRules) seen.add(rule.cssText);
    }
    setTimeout(look);
  })();
</script>`;

const seenBy = (page: Page) => page.evaluate<string>('[...seen].join()');

function traces(page: Page) {
  return page.evaluate(() => ({
    marks: performance.getEntriesByType('mark').length,
    sheets: document.adoptedStyleSheets.length,
    items: localStorage.length,
    attributes: /data-winnow/.test(document.documentElement.outerHTML),
  }));
}
const NONE = { marks: 0, sheets: 0, items: 0, attributes: false };

test('a known site that is Off loads as with no extension', async ({ winnow }) => {
  await visit(winnow, 1, { inside: SLOT });
  await winnow.setLevel('off');
  const html = articlePage({ inside: SPY + SLOT, style: 'body{transition:all 1s}' });
  const page = await winnow.open(html, { settle: false });
  expect((await winnow.report(page)).state).toBe('off');
  expect(await seenBy(page)).toBe('');
  expect(await traces(page)).toEqual(NONE);
});

test('switching off leaves nothing, also in what the page has copied', async ({ winnow }) => {
  await visit(winnow, 1, { inside: SLOT, after: consent() });
  const page = await visit(winnow, 2, { inside: SPY + SLOT, after: consent() });
  expect(await seenBy(page)).toContain('pelican');
  const copy = await page.locator('#consent').evaluate((banner) => banner.outerHTML);
  await winnow.setLevel('off');
  await expect.poll(() => traces(page)).toEqual(NONE);
  await page.evaluate('document.adoptedStyleSheets = [...sheets]');
  await append(page, 'body', copy.replace('"consent"', '"copy"'));
  await expectShown(page, '.ad-pelican', '#consent', '#copy');

  await winnow.setLevel('calm');
  await expectGone(page, '.ad-pelican', '#consent');
});

for (const [name, script] of [
  ['', ''],
  [
    ', even with a token of its own choice',
    `<script>localStorage['winnow:site-token'] = '1'</script>`,
  ],
])
  test(`a site whose data was cleared learns nothing of earlier visits${name}`, async ({
    winnow,
  }) => {
    const first = await visit(winnow, 1, { inside: script + SLOT });
    expect(JSON.stringify((await recordOf(winnow))!.places)).toContain('pelican');
    const devtools = await first.context().newCDPSession(first);
    await devtools.send('Storage.clearDataForOrigin', { origin: SITE, storageTypes: 'all' });

    for (const number of [2, 3]) {
      const page = await visit(winnow, number, { inside: script + SPY, after: consent() });
      const height = await page.evaluate(() => {
        const probe = '<div class="ad-pelican" style="height:50px"></div>';
        document.querySelector('#p2')!.insertAdjacentHTML('afterend', probe);
        const inserted = document.querySelector<HTMLElement>('.ad-pelican')!;
        const { offsetHeight } = inserted;
        inserted.remove();
        return offsetHeight;
      });
      expect(height).toBe(50);
      expect(await seenBy(page)).not.toContain('pelican');
    }
    expect((await recordOf(winnow))!.slots).toMatchObject([{ seen: 1 }]);
  });
