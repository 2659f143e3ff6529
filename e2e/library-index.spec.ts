import type { Page } from 'playwright/test';
import { savedPage as untitled } from '../src/features/library/testing/saved-page';
import { expect, test } from './support/fixtures';
import { expectFound, importPages, openEmptyLibrary, titles } from './support/library';
import { articlePage } from './support/pages';
import { openDashboard } from './support/tools';

const savedPage = (title: string, text: string) => untitled(title, text, { title });

/** Runs `use`, the source of a function of the object store, and gives its request's result. */
function inIndex(page: Page, use: string) {
  return page.evaluate(`new Promise((done) => {
    const opening = indexedDB.open('library-index');
    opening.onsuccess = () => {
      const request = (${use})(opening.result.transaction('parts', 'readwrite').objectStore('parts'));
      request.onsuccess = () => done(JSON.stringify(request.result));
      opening.result.close();
    };
  })`);
}

const expectStored = (page: Page) => expect.poll(() => inIndex(page, 'store => store.getAll()'));

test('the stored index follows the library, and is built again when it is damaged', async ({
  winnow,
}) => {
  const first = await openEmptyLibrary(winnow);
  await importPages(first, [
    savedPage('Compilers', 'We write C++ in a café'),
    savedPage('Birds', 'A whimbrel'),
  ]);
  await expectFound(first, 'C++ cafe', ['Compilers']);
  await expectStored(first).toContain('whimbrel');
  await first.close();

  await winnow.session.save(await winnow.open(articlePage()));
  const library = await openDashboard(winnow, 'library');
  await expectFound(library, 'dredging', ['The river rises again - The Estuary']);
  await expectFound(library, 'whimbrel', ['Birds']);
  await library.getByRole('button', { name: 'Delete', exact: true }).click();
  await library.getByRole('button', { name: 'Yes, delete the page' }).click();
  await expectStored(library).not.toContain('whimbrel');
  await expectFound(library, 'whimbrle', []);

  await inIndex(
    library,
    `store => store.put({ text: 'other', numbers: new Uint32Array() }, 'terms 0')`,
  );
  await library.reload();
  await expectFound(library, 'C++', ['Compilers']);
  await expectStored(library).toContain('dredging');
});

for (const [button, left] of [
  [/^Delete all/, []],
  [/^Delete$/, ['Compilers']],
] as const)
  test(`${button.source} leaves no words behind when the tab closes at once`, async ({
    winnow,
  }) => {
    const library = await openEmptyLibrary(winnow);
    await importPages(library, [
      savedPage('Compilers', 'A parser'),
      savedPage('Birds', 'A whimbrel'),
    ]);
    await expectFound(library, 'whimbrel', ['Birds']);
    await expectStored(library).toContain('whimbrel');
    const control = await winnow.session.controlPage();
    // While this is held, the tab cannot bring the index up to date before it closes.
    await control.evaluate(
      `new Promise((held) => navigator.locks.request('library-index', () => new Promise((end) => held(void (self.release = end)))))`,
    );
    await library.getByRole('button', { name: button }).click();
    await library.getByRole('button', { name: /^Yes, delete/ }).click();
    await library.close();
    await control.evaluate('release()');
    await expectStored(control).not.toContain('whimbrel');
    const reopened = await openDashboard(winnow, 'library');
    await expectFound(reopened, 'whimbrel', []);
    await expectFound(reopened, 'parser', [...left]);
  });

test('going back from the reader keeps the place in the results, and a long title fits', async ({
  winnow,
}) => {
  const library = await openEmptyLibrary(winnow);
  const pages = Array.from({ length: 10 }, (_, at) =>
    savedPage(`${at}${'W'.repeat(300)}`, `Page ${at}`),
  );
  await importPages(library, pages);
  const overflow = () => library.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  await titles(library).nth(8).scrollIntoViewIfNeeded();
  const top = await library.evaluate(() => scrollY);
  expect([top > 0, (await overflow()) <= 0]).toEqual([true, true]);
  await titles(library).nth(8).click();
  await expect(library.locator('.reader article')).toBeVisible();
  expect(await overflow()).toBeLessThanOrEqual(0);
  await library.goBack();
  await expect(titles(library).nth(8)).toBeFocused();
  expect(await library.evaluate(() => scrollY)).toBe(top);
});
