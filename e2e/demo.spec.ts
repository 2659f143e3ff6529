import type { Page, Route } from 'playwright/test';
import { waitUntilSettled } from '../tools/browser/extension';
import { startDemoServer, type DemoServer } from '../tools/launcher/demo-server';
import { expect, test } from './support/fixtures';

test.use({ isolatesSites: true });

const SITE_FURNITURE = ['.masthead', '.sections', '.site-footer'];
const PAGES = [
  {
    file: 'index.html',
    noise: [
      '#ad-top',
      '#ad-rail',
      '#unit-mid',
      '#ad-late',
      '#around-the-web',
      '.share-bar',
      '#consent',
      '#newsletter',
      '#chat',
    ],
    furniture: [...SITE_FURNITURE, '.most-read', '.related', '#comments'],
    content: ['.story > :is(h1, h2, p, table, blockquote)', '.story figure > *'],
  },
  {
    file: 'front.html',
    noise: ['#ad-top', '#ad-rail', '#unit-mid', '#anchor', '#around-the-web', '#consent'],
    furniture: [...SITE_FURNITURE, '.most-read'],
    content: ['h1', '.card > *'],
  },
  {
    file: 'forum.html',
    noise: ['#ad-top', '#ad-rail', '#unit-mid', '#anchor'],
    furniture: [...SITE_FURNITURE, '.most-read'],
    content: ['h1', '.post :is(p, li)'],
  },
  {
    file: 'product.html',
    noise: ['#ad-top', '#around-the-web', '.share-bar', '#newsletter', '#chat'],
    furniture: SITE_FURNITURE,
    content: ['.product :is(h1, img, p)', '.buy :is(select, input, button)', 'table'],
  },
];

let demo: DemoServer;
test.beforeAll(async () => {
  demo = await startDemoServer();
});
test.afterAll(() => demo.close());

/** The selectors with at least one match whose visibility is `visible`. */
function withVisibility(page: Page, selectors: string[], visible: boolean) {
  return page.evaluate(
    ([all, wanted]) =>
      all.filter((selector) =>
        [...document.querySelectorAll(selector)].some(
          (element) => element.checkVisibility({ visibilityProperty: true }) === wanted,
        ),
      ),
    [selectors, visible] as const,
  );
}

for (const { file, noise, furniture, content } of PAGES) {
  for (const level of ['calm', 'focus'] as const) {
    test(`${level} cleans the demo's ${file}`, async ({ winnow }) => {
      const hidden = level === 'calm' ? noise : [...noise, ...furniture];
      const kept = level === 'calm' ? [...content, ...furniture] : content;
      await winnow.setLevel(level);
      const page = await winnow.newPage();
      await page.goto(demo.url + file);
      await waitUntilSettled(page);
      // Some of the noise comes late, and what is absent would pass for hidden.
      for (const selector of [...hidden, ...kept]) {
        await expect(page.locator(selector).first()).toBeAttached();
      }

      await expect.poll(() => withVisibility(page, hidden, true)).toEqual([]);
      expect(await withVisibility(page, kept, false)).toEqual([]);
      // A page that fits the window needs no freeing.
      if (await page.evaluate(() => document.documentElement.scrollHeight > innerHeight + 1))
        await expect(page.locator('body')).not.toHaveCSS('overflow-y', 'hidden');
      expect(winnow.pageErrors).toEqual([]);
    });
  }
}

test('a click on Quantity does not let the nag through', async ({ winnow }) => {
  const page = await winnow.newPage();
  // The nag's script waits for the click, so that it comes second however slow the machine is.
  let hold!: (route: Route) => void;
  const script = new Promise<Route>((resolve) => (hold = resolve));
  await page.route('**/noise.js', hold);
  await page.goto(`${demo.url}product.html`, { waitUntil: 'commit' });
  await expect(page.locator('#ad-top')).toBeAttached();
  await expect(page.locator('#ad-top')).toBeHidden();
  await page.getByLabel('Quantity').click();
  await (await script).continue();
  await expect(page.locator('#newsletter')).toBeAttached();
  await expect(page.locator('#newsletter')).toBeHidden();
});
