import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'playwright/test';
import packageJson from '../package.json' with { type: 'json' };
import { launchWithExtension } from '../tools/browser/extension';
import * as inFirefox from './firefox/checks';
import { launchFirefox } from './firefox/launch';
import { copyCheckout, shell } from './support/checkout-copy';
import { expectGone, expectShown } from './support/checks';
import { Winnow } from './support/fixtures';
import { startPageServer } from './support/page-server';
import { ad, articlePage, consent } from './support/pages';

// In one worker, so that the zips are made once.
test.describe.configure({ mode: 'default' });

const NOISY = articlePage({ inside: ad('slot'), after: consent() });

let checkout: string;
test.beforeAll(async () => {
  checkout = copyCheckout();
  await shell('npm run package', checkout);
});
test.afterAll(() => rmSync(checkout, { recursive: true }));

function zipOf(browser: string) {
  return `dist/winnow-${packageJson.version}-${browser}.zip`;
}

function unzip(browser: string) {
  const folder = test.info().outputPath(browser);
  const files = unzipSync(readFileSync(join(checkout, zipOf(browser))));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

for (const browser of ['chrome', 'firefox']) {
  test(`the ${browser} zip holds the build and the licences of what it bundles`, () => {
    const folder = unzip(browser);
    const read = (...path: string[]) => readFileSync(join(...path), 'utf8').trim();
    const list = (path: string) => readdirSync(path, { recursive: true, encoding: 'utf8' }).sort();
    expect(list(folder)).toEqual(list(join(checkout, 'dist', browser)));
    expect(list(folder).filter((path) => /\.(?:map|tsx?)$|^\./.test(path))).toEqual([]);
    expect(JSON.parse(read(folder, 'manifest.json')).version).toBe(packageJson.version);
    expect(read(folder, 'LICENSE')).toBe(read(checkout, 'LICENSE'));

    const notices = read(folder, 'THIRD-PARTY-NOTICES.txt');
    for (const licence of ['preact/LICENSE', 'webextension-polyfill/LICENSE', 'valibot/LICENSE.md'])
      expect(notices).toContain(read(checkout, 'node_modules', licence));
    expect(notices).not.toMatch(/^(?:playwright|react|vitest) /m);

    // A production audit skips whatever the lock file marks for development.
    const { packages } = JSON.parse(read(checkout, 'package-lock.json'));
    const bundled = [...notices.matchAll(/^(\S+) \S+ \(.*\)\nSource: /gm)].map(([, name]) => name);
    expect(bundled).toContain('lru-cache');
    expect(bundled.filter((name) => packages[`node_modules/${name}`].dev)).toEqual([]);
  });
}

test('web-ext lint finds no error in the Firefox zip', async () => {
  const output = await shell(
    `npx web-ext lint --output json --source-dir ${zipOf('firefox')}`,
    checkout,
  );
  expect(JSON.parse(output)).toMatchObject({
    errors: [],
    metadata: { version: packageJson.version },
  });
});

test('the unzipped package cleans a page in a new Chromium profile', async () => {
  const session = await launchWithExtension({
    extensionDir: unzip('chrome'),
    headless: true,
    loopbackOnly: true,
  });
  try {
    const winnow = new Winnow(session);
    await winnow.startServing();
    const page = await winnow.open(NOISY);
    await expectGone(page, '#slot', '#consent');
    await expectShown(page, '#p0');
    await expect((await winnow.popup(page)).getByText('Consent banners').first()).toBeVisible();
  } finally {
    await session.close();
  }
});

test('the unzipped package cleans a page in a new Firefox profile', async () => {
  const server = await startPageServer();
  server.pages.set('/', NOISY);
  const browser = await launchFirefox(unzip('firefox'), server);
  try {
    const page = await browser.newPage();
    await page.goto(server.origin);
    await inFirefox.expectGone(page, '#slot', '#consent');
    await inFirefox.expectShown(page, '#p0');
  } finally {
    await browser.close();
    server.close();
  }
});
