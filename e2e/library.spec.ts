import { savedPage } from '../src/features/library/testing/saved-page';
import { markup } from './support/checks';
import { expect, SITE, test } from './support/fixtures';
import { expectFound, importFile, importPages, openEmptyLibrary, titles } from './support/library';
import { ad, articlePage, consent, html } from './support/pages';
import { downloaded } from './support/tools';

const TITLE = 'The river rises again - The Estuary';
const FIGURE =
  '<figure><img src="/heron.png" width="600" height="400" alt="A bird"><figcaption>A heron on the weir</figcaption></figure>';
const NOISY = articlePage({ inside: ad('slot') + FIGURE, after: consent() });

for (const level of ['off', 'calm', 'focus'] as const) {
  test(`a page saved at ${level} has its content and none of its noise`, async ({ winnow }) => {
    await winnow.setLevel(level);
    const page = await winnow.open(NOISY, { settle: level !== 'off' });
    const before = await markup(page);
    const saved = await winnow.session.save(page);
    expect(saved).toMatchObject({
      url: `${SITE}/story`,
      title: TITLE,
      genre: 'article',
      pictures: [{ url: `${SITE}/heron.png`, caption: 'A heron on the weir' }],
    });
    expect(saved.html.match(/<p>/g)).toHaveLength(12);
    expect(saved.html).not.toMatch(/Advertisement|cookies|Weather|Most read|Careers/);
    expect(await markup(page)).toBe(before);
  });
}

test('the popup saves a page, which is found, read offline and deleted', async ({ winnow }) => {
  const library = await openEmptyLibrary(winnow);
  const requests: string[] = [];
  library.on(
    'request',
    (request) => request.url().startsWith('http') && requests.push(request.url()),
  );
  const popup = await winnow.popup(await winnow.open(NOISY));
  await popup.getByRole('button', { name: 'Save to library' }).click();
  await expect(popup.getByText('Saved.')).toBeVisible();

  await library.bringToFront();
  await expectFound(library, 'silt dredg', [TITLE]);
  await expectFound(library, 'careers', []);
  await expectFound(library, 'wadng bird', [TITLE]);
  await expect(library.locator('.snippet mark').first()).toHaveText('wading bird');
  await library.getByRole('button', { name: 'Did you mean “wading bird”?' }).click();
  await expect(library.getByRole('searchbox')).toHaveValue('wading bird');

  await titles(library).click();
  await expect(library.locator('article')).toContainText('A heron on the weir');
  expect(requests).toEqual([]);
  await library.getByRole('button', { name: 'Load pictures' }).click();
  await expect.poll(() => requests).toEqual([`${SITE}/heron.png`]);

  await library.getByRole('button', { name: 'Delete', exact: true }).click();
  await library.getByRole('button', { name: 'Yes, delete the page' }).click();
  await expect(library.getByText('Nothing saved yet')).toBeVisible();

  const blank = await winnow.popup(await winnow.open(html(''), { url: `${SITE}/blank` }));
  await blank.getByRole('button', { name: 'Save to library' }).click();
  await expect(blank.getByRole('alert')).toContainText('no content to save');
});

test('tabs, copies and the address bar; only Images loads pictures', async ({ winnow }) => {
  const library = await openEmptyLibrary(winnow);
  const requests: string[] = [];
  library.on(
    'request',
    (request) => request.url().startsWith('http') && requests.push(request.url()),
  );
  const pictures = ['A boat', 'An otter'].map((caption, index) => ({
    url: `${SITE}/${index}.png`,
    caption,
  }));
  await importPages(library, [
    savedPage('guide', 'otter otter otter', { title: 'Guide', pictures, savedAt: 2 }),
    savedPage('guide', 'otter otter', { title: 'Old guide' }),
    savedPage('report', 'an otter was seen in the harbour', { title: 'Report', isNews: true }),
    savedPage('other', 'nothing', { title: 'Other' }),
  ]);
  await expectFound(library, 'otter', ['Guide', 'Report']);
  await library.getByText('Mirrors and other versions (1)').click();
  await expect(library.getByRole('link', { name: 'Old guide' })).toBeVisible();
  await library.getByRole('tab', { name: 'News (1)' }).click();
  await expect(titles(library)).toHaveText(['Report']);
  expect(requests).toEqual([]);
  await library.getByRole('tab', { name: 'Images (2)' }).click();
  await expect(library.locator('.caption')).toHaveText(['An otter', 'A boat']);
  await expect.poll(() => requests.toSorted()).toEqual(pictures.map(({ url }) => url));

  // Nothing can type in a headless browser's address bar, so its event is raised by hand.
  const [worker] = winnow.session.context.serviceWorkers().slice(-1);
  await worker.evaluate(`chrome.omnibox.onInputEntered.dispatch('harbour & otter', 'currentTab')`);
  await expect(library.getByRole('searchbox')).toHaveValue('harbour & otter');
  await expect(titles(library)).toHaveText(['Report']);
});

test('an export comes back whole, a bad file changes nothing, and markup stays text', async ({
  winnow,
}) => {
  const library = await openEmptyLibrary(winnow);
  const hostile = savedPage('x', '', {
    title: '<img src=x>',
    html: `<p onclick="a()" style="color:red">kept</p><script>b()</script><a href="javascript:c()">link</a>
      <iframe src="${SITE}/frame"></iframe><form><input name="localName"></form><img name="body" src="x" onerror="d()">`,
  });
  await importPages(library, [hostile]);
  await titles(library).getByText('<img src=x>').click();
  await expect(library.locator('article')).toHaveText('keptlink');
  expect(await library.locator('article').innerHTML()).toMatch(/^<p>kept<\/p>link\s*$/);
  await library.getByRole('link', { name: 'Back to the library' }).click();

  const exported = await downloaded(library, 'Export library');
  expect(JSON.parse(exported).pages).toEqual([hostile]);
  await importPages(library, [savedPage('good', 'good'), { ...hostile, url: 'javascript:e()' }]);
  await expect(library.getByRole('alert')).toContainText(
    'Nothing was imported. The library is damaged (at pages.1.url)',
  );
  await importFile(library, exported);
  await expect(library.getByText('Pages added: 0. Already here: 1.')).toBeVisible();
  await library.getByRole('button', { name: 'Delete all' }).click();
  await library.getByRole('button', { name: 'Yes, delete every page' }).click();
  await expect(library.getByText('Saved pages: 0')).toBeVisible();
  await importFile(library, exported);
  await expectFound(library, 'kept', ['<img src=x>']);

  await library.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open('library').onsuccess = ({ target }) => {
          const store = (target as IDBOpenDBRequest).result
            .transaction('pages', 'readwrite')
            .objectStore('pages');
          store.put({ html: 5 }, 'broken').onsuccess = done;
        };
      }),
  );
  await library.reload();
  await expect(library.getByRole('alert')).toContainText('damaged, and cannot be searched: 1');
  await expect(titles(library)).toHaveCount(1);
});
