import fc from 'fast-check';
import type { Page } from 'playwright/test';
import type { Level } from '../src/common/level';
import { isKeptReason } from '../src/engine/verdict';
import { markup } from './support/checks';
import { expect, test, type Winnow } from './support/fixtures';
import {
  ad,
  BACKDROP,
  BAR_STYLE,
  CONSENT_TEXT,
  html,
  links,
  MODAL_STYLE,
  NEWSLETTER_TEXT,
  paragraphs,
} from './support/pages';

const part = fc.oneof(
  { weight: 3, arbitrary: fc.integer({ min: 1, max: 4 }).map((count) => paragraphs(count)) },
  {
    weight: 5,
    arbitrary: fc.constantFrom(
      '<h1>The river rises again</h1>',
      links('Home', 'News', 'Sport', 'Weather'),
      ad('slot'),
      '<input type="password" data-guarded>',
      '<div contenteditable data-guarded>A draft</div>',
      `<div style="${BAR_STYLE}">${CONSENT_TEXT}</div>`,
      `${BACKDROP}<div style="${MODAL_STYLE}">${NEWSLETTER_TEXT}</div>`,
    ),
  },
);
const wrapper = fc.tuple(
  fc.constantFrom('div', 'div', 'section', 'aside', 'nav', 'footer', 'article'),
  fc.constantFrom('', '', 'inert', 'aria-hidden="true"'),
  fc.constantFrom('x7q', 'ad', 'sidebar', 'cookie-banner', 'share', 'content', 'related'),
  fc.constantFrom(
    '',
    '',
    'display:flex',
    'display:grid;grid-template-columns:300px 1fr',
    'filter:blur(2px)',
  ),
);
const { tree } = fc.letrec<{ tree: string }>((self) => ({
  tree: fc.oneof(
    { maxDepth: 3 },
    part,
    fc
      .tuple(wrapper, fc.array(self('tree'), { minLength: 1, maxLength: 4 }))
      .map(
        ([[tag, attribute, name, style], children]) =>
          `<${tag} ${attribute} class="${name}" style="${style}">${children.join('')}</${tag}>`,
      ),
  ),
}));
const PAGES = fc.sample(
  fc.tuple(
    fc.array(tree, { minLength: 4, maxLength: 8 }),
    fc.constantFrom('', 'body{overflow:hidden}'),
  ),
  { seed: 20, numRuns: 30 },
);

async function switchTo(winnow: Winnow, page: Page, level: Level) {
  await winnow.setLevel(level);
  await expect
    .poll(
      async () => {
        const report = await winnow.report(page);
        return report.state !== 'pending' && report.level;
      },
      { intervals: [20] },
    )
    .toBe(level);
}

/** On a page that stays covered, the overlays come back in their own time. */
async function hasBroughtBack(winnow: Winnow, page: Page) {
  const { blocks } = await winnow.report(page);
  return blocks.some(({ reasons }) => reasons.some(isKeptReason));
}

function unseen(page: Page, selector = 'body *') {
  return page.evaluate(
    (css) =>
      [...document.querySelectorAll(css)].flatMap((element, index) =>
        element.checkVisibility({ visibilityProperty: true }) ? [] : index,
      ),
    selector,
  );
}

test('on generated pages: undo is exact, a second pass shows the same, Focus hides all that Calm does, and guards hold', async ({
  winnow,
}) => {
  test.slow();
  const hiddenPages = { calm: 0, focus: 0 };
  for (const [index, [body, style]] of PAGES.entries()) {
    await test.step(`page ${index}`, async () => {
      await winnow.setLevel('off');
      const page = await winnow.open(html(body.join(''), { style }), { settle: false });
      const original = await markup(page);
      let hiddenBefore: number[] = [];
      for (const level of ['calm', 'focus'] as const) {
        await switchTo(winnow, page, level);
        const hidden = await unseen(page);
        if (!(await hasBroughtBack(winnow, page)))
          expect(hidden).toEqual(expect.arrayContaining(hiddenBefore));
        expect(await unseen(page, '[data-guarded]')).toEqual([]);
        if (hidden.length > hiddenBefore.length) hiddenPages[level]++;
        hiddenBefore = hidden;

        const passes = async () => (await winnow.report(page)).cleaning!.passes;
        const passesBefore = await passes();
        await page.evaluate(() => {
          document.body.setAttribute('class', '');
          document.body.removeAttribute('class');
        });
        await expect.poll(passes, { intervals: [50] }).toBeGreaterThan(passesBefore);
        const hiddenAgain = await unseen(page);
        if (!(await hasBroughtBack(winnow, page))) expect(hiddenAgain).toEqual(hidden);
      }
      await switchTo(winnow, page, 'off');
      expect(await markup(page)).toBe(original);
      await page.close();
    });
  }
  expect(Math.min(hiddenPages.calm, hiddenPages.focus)).toBeGreaterThan(10);
});
