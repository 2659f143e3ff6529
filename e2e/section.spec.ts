import { waitUntilSettled } from '../tools/browser/extension';
import { expect, test, type Winnow } from './support/fixtures';
import { expectFound, openEmptyLibrary } from './support/library';
import { articlePage, html } from './support/pages';
import { startSite, type Route } from './support/section-site';
import { expectToolText, pick } from './support/tools';

const TITLE = 'The river rises again - The Estuary';
const linksTo = (names: string) =>
  names
    .split(' ')
    .map((name) => `<a href="${name}">${name}</a> `)
    .join('');
const redirect =
  (location: string): Route =>
  (response) =>
    response.writeHead(301, { location }).end();

async function openSectionForm(winnow: Winnow, firstPage: string) {
  const page = await openEmptyLibrary(winnow);
  await page.getByRole('link', { name: 'Save a section' }).click();
  await page.getByLabel('First page').fill(firstPage);
  return page;
}

test('a section is saved politely, and each failure has its cause', async ({ winnow }) => {
  const elsewhere = await startSite({ '/': 'elsewhere' });
  let refusals = 1;
  const site = await startSite({
    '/robots.txt': 'User-agent: *\nDisallow: /docs/private',
    '/docs/start': (response) =>
      response.writeHead(200, { 'content-type': 'text/html', 'set-cookie': 'user=me' }).end(
        articlePage({
          inside: `<p>See ${linksTo('moved away busy huge gone private /blog')}</p><div class="plug">Buy our almanac</div>`,
        }),
      ),
    '/docs/moved': redirect('refresh'),
    '/docs/refresh': '<meta http-equiv="Refresh" content="0; URL=legacy">',
    '/docs/legacy': (response) =>
      response
        .writeHead(200, { 'content-type': 'text/html; charset=windows-1251' })
        .end(Buffer.from('<title>Legacy</title><p>\xf0\xe5\xea\xe0</p>', 'latin1')),
    '/docs/away': redirect(elsewhere.origin),
    '/docs/busy': (response) =>
      refusals-- > 0
        ? response.writeHead(429, { 'retry-after': '1' }).end()
        : response.end(
            html(
              '<p>Patience</p><img src="/photo.png" alt="An eel"><script src="/app.js"></script><iframe src="/frame"></iframe><video src="/film"></video>',
              {
                title: 'Busy',
                meta: '<link rel="stylesheet" href="/site.css"><meta http-equiv="refresh" content="600;/next">',
              },
            ),
          ),
    '/docs/huge': 'x'.repeat(5_000_001),
  });
  try {
    const library = await openEmptyLibrary(winnow);
    const page = await winnow.newPage();
    await page.goto(`${site.origin}/docs/start`);
    await waitUntilSettled(page);
    await pick(winnow, page, '.plug', 'Enter');
    await expectToolText(page).toContain('Hidden on this site.');
    const popup = await winnow.popup(page);
    const opened = page.context().waitForEvent('page');
    await popup.getByRole('button', { name: 'Save a section' }).click();
    const section = await opened;
    winnow.pages.push(section);
    await expect(section.getByLabel('Address prefix')).toHaveValue(`${site.origin}/docs/`);
    expect(site.requests.splice(0)).toHaveLength(1);

    await section.getByRole('button', { name: 'Start saving' }).click();
    await expect(section.getByText('Finished')).toBeVisible({ timeout: 40_000 });
    await expect(section.locator('.failures li')).toHaveText([
      /away It redirects off the site/,
      /huge It is larger than 5 MB/,
      /gone The site answered HTTP 404/,
      /private robots.txt forbids it/,
    ]);
    await expect(section.getByText('Saved: 3. Failed: 4.')).toBeVisible();
    expect(site.requests.map(({ path }) => path.replace('/docs/', '')).join(' ')).toBe(
      '/robots.txt start moved refresh legacy away busy busy huge gone',
    );
    expect(site.requests.filter(({ headers }) => headers.cookie ?? headers.referer)).toEqual([]);
    expect(elsewhere.requests).toEqual([]);
    expect(await section.evaluate('chrome.permissions.getAll()')).not.toMatchObject({
      permissions: expect.arrayContaining(['webRequest']),
    });
    await section.getByLabel('First page').fill(`${site.origin}/blog/first`);
    await expect(section.getByLabel('Address prefix')).toHaveValue(`${site.origin}/blog/`);

    await library.bringToFront();
    await expectFound(library, 'река', ['Legacy']);
    await expectFound(library, 'silt', [TITLE]);
    await expectFound(library, 'careers', []);
    await expectFound(library, 'almanac', []);
    await expectFound(library, 'eel', ['Busy']);
    await library.getByRole('tab', { name: 'Images' }).click();
    await expect.poll(() => site.requests.at(-1)?.path).toBe('/photo.png');
    expect(site.requests.at(-1)?.headers).not.toHaveProperty('cookie');
  } finally {
    site.close();
    elsewhere.close();
  }
});

test('a fetched page keeps its lettered lists, and a link to its frame', async ({ winnow }) => {
  const site = await startSite({
    '/': articlePage({
      inside:
        '<ol type="i"><li>Sail gives way to none</li><li>Steam gives way to sail</li></ol><iframe src="/chart" title="The tide chart" width="640" height="400"></iframe>',
    }),
  });
  try {
    const page = await openSectionForm(winnow, site.origin);
    await page.getByLabel('Most pages to fetch').fill('1');
    await page.getByRole('button', { name: 'Start saving' }).click();
    await expect(page.getByText('Saved: 1.')).toBeVisible();
    await page.getByRole('link', { name: 'Library', exact: true }).click();
    await page.getByRole('link', { name: TITLE }).click();
    await expect(page.getByText('(ii) Steam gives way')).toBeVisible();
    await expect(page.getByRole('link', { name: 'The tide chart' })).toHaveAttribute(
      'href',
      `${site.origin}/chart`,
    );
  } finally {
    site.close();
  }
});

test('a run that saves nothing says so, with the cause', async ({ winnow }) => {
  const site = await startSite({ '/docs/': redirect('/blog/'), '/blog/': articlePage() });
  try {
    const page = await openSectionForm(winnow, `${site.origin}/docs/`);
    await page.getByRole('button', { name: 'Start saving' }).click();
    await expect(page.getByRole('heading', { name: 'Nothing was saved' })).toBeVisible();
    await expect(page.locator('.failures li')).toContainText(/redirects to .*outside the prefix/);
  } finally {
    site.close();
  }
});

test("an app's empty shell is not saved", async ({ winnow }) => {
  const site = await startSite({
    '/': html(
      '<noscript>You need to enable JavaScript to run this app.</noscript><div>Loading…</div><script src="/app.js"></script>',
    ),
  });
  try {
    const page = await openSectionForm(winnow, site.origin);
    await page.getByRole('button', { name: 'Start saving' }).click();
    await expect(page.locator('.failures li')).toContainText('saved from its own tab');
    await expect(page.getByText('Saved: 0.')).toBeVisible();
  } finally {
    site.close();
  }
});

test('a bad prefix is refused, and cancelling keeps what was saved', async ({ winnow }) => {
  const site = await startSite({
    '/': html(`<p>First ${linksTo('slow never')}</p>`, { title: 'First' }),
    '/slow': () => undefined,
  });
  try {
    const page = await openSectionForm(winnow, site.origin);
    await page.getByLabel('Address prefix').fill('https://other.example/');
    await page.getByRole('button', { name: 'Start saving' }).click();
    await expect(page.getByRole('alert')).toContainText(`must start with ${site.origin}/`);
    await page.getByLabel('Address prefix').fill('/');
    await page.getByRole('button', { name: 'Start saving' }).click();

    await page.getByRole('link', { name: 'Library', exact: true }).click();
    await expectFound(page, 'first', ['First']);
    await expect.poll(() => site.requests.at(-1)?.path).toBe('/slow');
    await page.getByRole('link', { name: 'Save a section' }).click();
    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByText('Cancelled')).toBeVisible();
    await expect(page.getByText('Saved: 1. Failed: 0. Not fetched: 2.')).toBeVisible();
    expect(site.requests.map(({ path }) => path)).toEqual(['/robots.txt', '/', '/slow']);
  } finally {
    site.close();
  }
});
