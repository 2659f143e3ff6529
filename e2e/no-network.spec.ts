import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'playwright/test';
import { launchWithExtension, waitUntilSettled } from '../tools/browser/extension';
import { append, expectGone } from './support/checks';
import { Winnow } from './support/fixtures';
import { startPageServer, type PageServer } from './support/page-server';
import { articlePage, FRAME_BAR_STYLE, consent, CONSENT_TEXT } from './support/pages';

const IN_MARKUP = ['/ad', '/banner', '/photo'];
const PAGE = articlePage({
  inside: `<img src="/photo" alt="The river" width="600" height="400">
    <div id="slot"><small>Advertisement</small><iframe src="/ad" width="300" height="250"></iframe></div>`,
  after: `<iframe id="framed" src="/banner" style="${FRAME_BAR_STYLE}"></iframe>`,
}).replace('<head>', '<head><link rel="icon" href="data:,">');

let server: PageServer;
test.beforeAll(async () => {
  server = await startPageServer();
  server.pages.set('/first', PAGE).set('/second', PAGE).set('/banner', CONSENT_TEXT);
});
test.afterAll(() => server.close());

async function cleanTwoPages(winnow: Winnow) {
  for (const [level, path] of [
    ['calm', '/first'],
    ['focus', '/second'],
  ] as const) {
    await winnow.setLevel(level);
    const page = await winnow.newPage();
    await page.goto(server.origin + path);
    await waitUntilSettled(page);
    await append(page, 'body', consent());
    await expectGone(page, '#slot', '#framed', '#consent');
    await expect((await winnow.popup(page)).getByText('Consent banners').first()).toBeVisible();
  }
}

/**
 * Chromium's own log has every request of every process from the start, the worker's too, whether or
 * not its host resolves. Those with no initiator are the browser's and the address bar's.
 */
async function requestsWhileCleaning(extensionDir: string) {
  const log = test.info().outputPath('net-log.json');
  const session = await launchWithExtension({
    extensionDir,
    headless: true,
    loopbackOnly: true,
    args: [`--log-net-log=${log}`],
  });
  await cleanTwoPages(new Winnow(session)).finally(() => session.close());
  const events: { params?: { url?: string; initiator?: string } }[] = JSON.parse(
    readFileSync(log, 'utf8'),
  ).events;
  const urls = events.flatMap(({ params: { url, initiator } = {} }) =>
    url && initiator && initiator !== 'not an origin' ? url.replace(server.origin, '') : [],
  );
  return [...new Set(urls)].sort();
}

test('the only requests while cleaning are those in the markup of the page', async () => {
  expect(await requestsWhileCleaning(process.env.WINNOW_DIST!)).toEqual(IN_MARKUP);
});

test('a request from the worker or the content script would be noticed', async () => {
  const leaky = test.info().outputPath('leaky');
  cpSync(process.env.WINNOW_DIST!, leaky, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(leaky, 'manifest.json'), 'utf8'));
  const leak = (script: string, path: string) =>
    appendFileSync(join(leaky, script), `\n;fetch('${server.origin}${path}');`);
  leak(manifest.background.service_worker, '/worker');
  leak(manifest.content_scripts[0].js.at(-1), '/script');
  expect(await requestsWhileCleaning(leaky)).toEqual([...IN_MARKUP, '/script', '/worker']);
});
