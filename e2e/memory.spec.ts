import type { Page } from 'playwright/test';
import { waitUntilSettled } from '../tools/browser/extension';
import { append, expectGone, expectShown, markup } from './support/checks';
import { expect, SITE, test, type Winnow } from './support/fixtures';
import { ad, consent, paragraphs } from './support/pages';
import { recordOf } from './support/records';
import { storyNumber, visit } from './support/visits';

function slot(contents: string) {
  return `<div class="k3x9q" id="slot">${contents}</div>`;
}

/** Opens a page whose parsing waits at its end, so that it cannot settle before `finish`. */
async function openUnparsed(winnow: Winnow, html: string) {
  let finish!: () => void;
  const held = new Promise<void>((resolve) => (finish = resolve));
  const page = await winnow.newPage();
  await page.route('**/slow.js', (route) => held.then(() => route.fulfill({ body: '' })));
  winnow.serve(`${SITE}/slow`, html.replace('</body>', '<script src="/slow.js"></script></body>'));
  await page.goto(`${SITE}/slow`, { waitUntil: 'commit' });
  return { page, finish };
}

async function reasonCodes(winnow: Winnow, page: Page) {
  return (await winnow.report(page)).blocks.flatMap(({ reasons }) =>
    reasons.map(({ code }) => code),
  );
}

test('known slots and banners are prehidden while the page is parsed, and Off leaves no trace', async ({
  winnow,
}) => {
  const options = { inside: slot(ad('')), after: consent() };
  await visit(winnow, 1, options);
  const { page, finish } = await openUnparsed(winnow, storyNumber(2, options));
  await expectGone(page, '#slot');
  await expect(page.locator('#consent')).toHaveCSS('display', 'none');
  const prehidden = await page.evaluate(() =>
    [...document.adoptedStyleSheets[0].cssRules].map(
      (rule) => document.querySelector((rule as CSSStyleRule).selectorText.split(':not(')[0])?.id,
    ),
  );
  expect(prehidden).toEqual(expect.arrayContaining(['slot', 'consent']));
  finish();
  await waitUntilSettled(page);
  await expectGone(page, '#slot', '#consent');
  expect(await reasonCodes(winnow, page)).toEqual(
    expect.arrayContaining(['remembered', 'consentWords']),
  );

  await winnow.setLevel('off');
  await expectShown(page, '#slot', '#consent');
  expect(await markup(page)).not.toContain('data-winnow');
  expect(await page.evaluate(() => document.adoptedStyleSheets.length)).toBe(0);
});

test('a known slot that a script inserts is hidden from the moment that it exists', async ({
  winnow,
}) => {
  await visit(winnow, 1, { inside: slot(ad('')) });
  const page = await visit(winnow, 2);
  const height = await page.evaluate(
    (html) => {
      document.querySelector('#p2')!.insertAdjacentHTML('afterend', html);
      return document.querySelector<HTMLElement>('#slot')!.offsetHeight;
    },
    slot(ad('')),
  );
  expect(height).toBe(0);
  await expect.poll(() => reasonCodes(winnow, page)).toContain('remembered');
});

test('a known slot stays prehidden across a soft navigation', async ({ winnow }) => {
  await visit(winnow, 1, { inside: slot(ad('')) });
  const height = await (
    await visit(winnow, 2)
  ).evaluate(
    (html) => {
      history.pushState({}, '', '/3');
      document.querySelector('#p2')!.insertAdjacentHTML('afterend', html);
      return document.querySelector<HTMLElement>('#slot')!.offsetHeight;
    },
    slot(ad('')),
  );
  expect(height).toBe(0);
});

test('content in a known slot does not wait for a slow page to be parsed', async ({ winnow }) => {
  await visit(winnow, 1, { inside: slot(ad('')) });
  const { page, finish } = await openUnparsed(
    winnow,
    storyNumber(2, { inside: slot(paragraphs(2, 30)) }),
  );
  await expectShown(page, '#slot');
  finish();
});

test('a known banner stays when the user asks for it', async ({ winnow }) => {
  await visit(winnow, 1, { after: consent() });
  const opener = `<button id="open" onclick="document.body.append(asked.content)">Options</button><template id="asked">${consent()}</template>`;
  const page = await visit(winnow, 2, { inside: opener });
  await page.click('#open');
  await expectShown(page, '#consent');
});

test('a template is known after two pages, not after a reload, and is skipped', async ({
  winnow,
}) => {
  await winnow.setLevel('focus');
  for (let load = 0; load < 2; load++) await visit(winnow, 1);
  const second = await visit(winnow, 2);
  const nodesVisited = async (page: Page) => (await winnow.report(page)).cleaning!.nodesVisited;
  const unaided = await nodesVisited(second);
  expect(unaided).toBeGreaterThan(150);

  const { page, finish } = await openUnparsed(winnow, storyNumber(3));
  await expectGone(page, '#bottom');
  finish();
  await waitUntilSettled(page);
  await expectGone(page, '#bottom', '#side', '#top');
  await expectShown(page, '#p0', '#p11');
  expect(await nodesVisited(page)).toBeLessThan(unaided / 2);
  expect((await winnow.report(page)).noise).toMatchObject({
    pageElements: (await winnow.report(second)).noise!.pageElements,
  });
  await winnow.setLevel('calm');
  await expectShown(page, '#bottom', '#side', '#top');
});

test("a site's frame is learned also when its first ad comes late", async ({ winnow }) => {
  const page = await visit(winnow, 1);
  expect(await recordOf(winnow)).toBeUndefined();
  await append(page, 'article', slot(ad('')));
  await expect.poll(async () => (await recordOf(winnow))?.templates.length).toBeGreaterThan(0);
});

test("content in a template's place is judged afresh", async ({ winnow }) => {
  await winnow.setLevel('focus');
  for (const number of [1, 2]) await visit(winnow, number);
  const moved = storyNumber(3, { length: 3 }).replace(
    /(<aside id="side">).*?(<\/aside>)/,
    `$1<form><input type="password"></form>$2`,
  );
  await expectShown(await winnow.open(moved, { url: `${SITE}/3` }), '#side input');
});

test('the popup measures the page both ways', async ({ winnow }) => {
  const options = { inside: slot(ad('')) };
  for (const number of [1, 2]) await visit(winnow, number, options);
  const page = await visit(winnow, 3, options);
  const popup = await winnow.popup(page);
  await popup.getByRole('tab', { name: 'Cost' }).click();
  await page.bringToFront();
  await popup.getByRole('button', { name: 'Measure both' }).dispatchEvent('click');
  await expect(popup.getByText('Blocks hidden or skipped from memory: 2')).toBeVisible();
  const { comparison, adSlots } = await winnow.report(page);
  const { full, withMemory } = comparison!;
  expect(withMemory.nodesVisited).toBeLessThan(full.nodesVisited);
  await expect(popup.getByRole('figure', { name: 'Nodes visited' })).toHaveText(
    `Nodes visitedFull pass${full.nodesVisited}With memory${withMemory.nodesVisited}`,
  );
  expect(adSlots!.slots).toMatchObject([{ seen: 3, hidden: 3 }]);
  await expectGone(page, '#slot');
});
