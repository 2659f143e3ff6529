import { readFile } from 'node:fs/promises';
import { Ajv } from 'ajv';
import Papa from 'papaparse';
import type { Page } from 'playwright';
import schema from '../docs/export.schema.json' with { type: 'json' };
import { expect, test } from './support/fixtures';

const PARAGRAPH = `<p>${'The miller tossed the grain into the wind, and the chaff blew away. '.repeat(8)}</p>`;

function story(adText = 'Cheap flights') {
  return `<!doctype html><title>Harvest</title>
    <nav><a href="/">Home</a> <a href="/farms">Farms</a> <a href="/mills">Mills</a></nav>
    <main><article><h1>Harvest</h1>${PARAGRAPH.repeat(6)}</article></main>
    <div id="ad" class="ad-slot" data-ad-slot="1" style="width: 300px; height: 250px">${adText}</div>`;
}

const level = (popup: Page, group: string, name: string) =>
  popup.getByRole('radiogroup', { name: group }).getByRole('radio', { name });
const siteLevel = (popup: Page, name: string) => level(popup, 'Level for this site', name);
const defaultLevel = (popup: Page, name: string) => level(popup, 'Default for all sites', name);
const openAllSites = (popup: Page) => popup.getByRole('tab', { name: 'All sites' }).click();
const button = (popup: Page, name: string) => popup.getByRole('button', { name });

async function exported(popup: Page, format: string) {
  await popup.getByRole('tab', { name: 'Export' }).click();
  const download = popup.waitForEvent('download');
  await button(popup, `Export ${format}`).click();
  return readFile(await (await download).path(), 'utf8');
}

test('the switch turns cleaning off and on', async ({ winnow }) => {
  const page = await winnow.open(story());
  const popup = await winnow.popup(page);
  await expect(popup.getByRole('switch')).toBeChecked();

  await popup.getByRole('switch').click();
  await expect(popup.getByRole('switch')).not.toBeChecked();
  await expect(popup.getByText('Winnow is off here')).toBeVisible();
  await expect(page.locator('#ad')).toBeVisible();

  await popup.getByRole('switch').click();
  await expect(popup.getByText('1 block hidden')).toBeVisible();
  await expect(page.locator('#ad')).toBeHidden();
});

test('Focus for this tab lasts through a reload, and leaves the site and its other tabs alone', async ({
  winnow,
}) => {
  const [page, other] = [await winnow.open(story()), await winnow.open(story())];
  const popup = await winnow.popup(page);
  await popup.getByRole('checkbox', { name: 'Focus for this tab' }).click();
  await expect(page.locator('nav')).toBeHidden();
  await page.reload();
  await expect(page.locator('nav')).toBeHidden();
  await expect(siteLevel(popup, 'Calm')).toBeChecked();
  expect((await winnow.report(other)).level).toBe('calm');

  await popup.getByRole('checkbox', { name: 'Focus for this tab' }).click();
  await expect(page.locator('nav')).toBeVisible();
});

test('on an app, Focus does what Calm does and says so', async ({ winnow }) => {
  await winnow.setLevel('focus');
  const page = await winnow.open(
    story().replace('<article>', '<article contenteditable style="height: 600px">'),
  );
  await expect(page.locator('#ad')).toBeHidden();
  await expect(page.locator('nav')).toBeVisible();
  await expect((await winnow.popup(page)).getByText(/looks like an app/)).toBeVisible();
});

test('a site keeps its level until it follows the default again', async ({ winnow }) => {
  const page = await winnow.open(story());
  const popup = await winnow.popup(page);
  await siteLevel(popup, 'Focus').click();
  await expect(page.locator('nav')).toBeHidden();

  await page.reload();
  await popup.reload();
  await expect(page.locator('nav')).toBeHidden();
  await expect(siteLevel(popup, 'Focus')).toBeChecked();
  await openAllSites(popup);
  await expect(defaultLevel(popup, 'Calm')).toBeChecked();

  await button(popup, 'Use default').click();
  await expect(page.locator('nav')).toBeVisible();
  await expect(siteLevel(popup, 'Calm')).toBeChecked();
  await expect(siteLevel(popup, 'Calm')).toBeFocused();
});

test('a site without its own level follows the default', async ({ winnow }) => {
  const page = await winnow.open(story());
  const popup = await winnow.popup(page);
  await openAllSites(popup);
  await defaultLevel(popup, 'Focus').click();
  await expect(page.locator('nav')).toBeHidden();
  await expect(siteLevel(popup, 'Focus')).toBeChecked();
  await expect(button(popup, 'Use default')).toBeHidden();
});

test('"Show original" affects one tab only', async ({ winnow }) => {
  const page = await winnow.open(story());
  const other = await winnow.newPage();
  const popup = await winnow.popup(page);
  await other.goto(page.url());
  await expect(other.locator('#ad')).toBeHidden();

  await button(popup, 'Show original').click();
  await expect(button(popup, 'Show original')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('#ad')).toBeVisible();
  await expect(other.locator('#ad')).toBeHidden();

  await button(popup, 'Show original').click();
  await expect(page.locator('#ad')).toBeHidden();
  await expect(button(popup, 'Show original')).toBeFocused();
});

test('a block is explained, restored and hidden again, keeping the focus', async ({ winnow }) => {
  const page = await winnow.open(story());
  const popup = await winnow.popup(page);
  await expect(popup.getByRole('group')).toContainText(/Ads.*Cheap flights.*300 × 250 px/);
  await expect(popup.locator('.choose')).toContainText('names it as an ad');

  await button(popup, 'Restore').press('Enter');
  await expect(page.locator('#ad')).toBeVisible();
  await expect(popup.getByText('Nothing hidden')).toBeVisible();
  await expect(button(popup, 'Hide again')).toBeFocused();

  await popup.keyboard.press('Enter');
  await expect(page.locator('#ad')).toBeHidden();
  await expect(button(popup, 'Restore')).toBeFocused();
});

test('an open popup shows noise that arrives late', async ({ winnow }) => {
  const page = await winnow.open(story());
  const popup = await winnow.popup(page);
  await expect(popup.getByText('1 block hidden')).toBeVisible();
  await popup.locator('summary:visible').click();
  await page.evaluate(() => {
    const ad = '<div class="ad-slot" data-ad-slot="2" style="width: 728px; height: 90px"></div>';
    document.body.insertAdjacentHTML('afterbegin', ad);
  });
  await expect(popup.getByText('2 blocks hidden')).toBeVisible();
  await expect(popup.getByRole('group')).not.toHaveAttribute('open');
});

test('the cost has both parts, and stays in view when the level changes', async ({ winnow }) => {
  const popup = await winnow.popup(await winnow.open(story()));
  await popup.getByRole('tab', { name: 'Cost' }).click();
  const panel = popup.getByRole('tabpanel');
  await expect(panel).toContainText(/What the noise took.*Page area[\d.]+%.*Words2 of \d/);
  await expect(panel).toContainText(/What cleaning took.*Total time[\d.,]+ ms.*Nodes visited[1-9]/);

  await siteLevel(popup, 'Focus').click();
  await expect(popup.getByText('2 blocks hidden')).toBeVisible();
  await expect(panel).toContainText('What the noise took');
});

test('hostile page text stays text', async ({ winnow }) => {
  const text = `=1+1 <img src=x onerror=alert(1)> ${'W'.repeat(60)}`;
  const popup = await winnow.popup(await winnow.open(story(text.replace('<', '&lt;'))));
  const panel = popup.getByRole('tabpanel');
  await expect(panel).toContainText('=1+1 <img src=x onerror=alert(1)>');
  await expect(panel.locator('img')).toHaveCount(0);
  expect(await panel.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);

  await popup.getByRole('tab', { name: 'Export' }).click();
  await popup.getByRole('checkbox', { name: 'Include excerpts' }).check();
  expect(await exported(popup, 'CSV')).toContain(",'=1+1 <img");
});

test('the JSON export fits its schema, and has page text only on request', async ({ winnow }) => {
  const page = await winnow.open(story());
  await page.evaluate(() => history.replaceState(null, '', '#private'));
  const popup = await winnow.popup(page);
  const validate = new Ajv().compile(schema);

  const plain = await exported(popup, 'JSON');
  validate(JSON.parse(plain));
  expect(validate.errors).toBeNull();
  expect(plain).toContain('names it as an ad');
  expect(plain).not.toMatch(/private|Cheap flights/);

  await popup.getByRole('checkbox', { name: 'Include excerpts and full address' }).check();
  expect(JSON.parse(await exported(popup, 'JSON'))).toMatchObject({
    page: { url: page.url() },
    blocks: [{ excerpt: 'Cheap flights' }],
  });
});

test('the CSV export has the totals and the blocks', async ({ winnow }) => {
  const csv = await exported(await winnow.popup(await winnow.open(story())), 'CSV');
  expect(csv).toMatch(/^\uFEFF/);
  expect(Papa.parse(csv, { header: true, skipEmptyLines: true })).toMatchObject({
    errors: [],
    data: [
      { row: 'page', hidden_blocks: '1' },
      { row: 'block', category: 'ad', width: '300', excerpt: '' },
      { row: 'slot', visits_seen: '1', times_hidden: '1', last_used: '' },
    ],
  });
});

test('an untouchable page is explained, and the default stays usable', async ({ winnow }) => {
  const page = await winnow.open(story());
  const popup = await winnow.popup(page);
  await page.route('**/gone', (route) => route.abort());
  await expect(page.goto(new URL('/gone', page.url()).href)).rejects.toThrow();
  await expect(popup.getByText('This page did not load')).toBeVisible();

  await page.goto('chrome://version');
  await expect(popup.getByText('This page belongs to the browser')).toBeVisible();
  await expect(popup.getByRole('switch')).toBeHidden();

  const other = await winnow.open(story());
  await defaultLevel(popup, 'Off').click();
  await expect(other.locator('#ad')).toBeVisible();
});

test('the keyboard reaches every control', async ({ winnow }) => {
  const page = await winnow.open(story());
  const popup = await winnow.popup(page);
  await expect(button(popup, 'Restore')).toBeVisible();
  const steps = [
    ['Tab', button(popup, 'Dashboard')],
    ['Tab', popup.getByRole('switch')],
    ['Tab', siteLevel(popup, 'Calm')],
    ['Tab', popup.getByRole('checkbox', { name: 'Focus for this tab' })],
    ['Tab', button(popup, 'Show original')],
    ['Tab', button(popup, 'X-ray')],
    ['Tab', button(popup, 'Pick to hide')],
    ['Tab', popup.getByRole('tab', { name: 'Removed', selected: true })],
    ['ArrowLeft', popup.getByRole('tab', { name: 'All sites', selected: true })],
    ['Home', popup.getByRole('tab', { name: 'Removed', selected: true })],
    ['Tab', popup.getByRole('tabpanel')],
    ['Tab', popup.locator('summary:visible')],
    ['Tab', popup.locator('.choose')],
    ['Enter', popup.locator('.chosen .choose')],
    ['Tab', button(popup, 'Restore')],
    ['Tab', button(popup, 'Always keep: This page')],
    ['Tab', button(popup, 'Always keep: This site')],
    ['Tab', button(popup, 'Always keep: All like this')],
    ['Tab', button(popup, 'Stop hiding “Ads” here')],
    ['Tab', button(popup, 'Save to library')],
    ['Tab', button(popup, 'Save a section')],
    ['Tab', popup.getByRole('button', { name: 'Library', exact: true })],
  ] as const;
  for (const [key, control] of steps) {
    await popup.keyboard.press(key);
    await expect(control).toBeFocused();
  }
});

test('the shortcuts are bound and shown, and none is a letter, which pages use as access keys', async ({
  winnow,
}) => {
  const popup = await winnow.popup(await winnow.open(story()));
  await openAllSites(popup);
  // Chromium silently drops a suggested key that it uses itself.
  await expect(popup.locator('kbd')).toHaveText([/0$/, /9$/, /8$/]);
});
