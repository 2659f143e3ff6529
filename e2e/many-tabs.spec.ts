import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'playwright/test';
import type { SiteRecord } from '../src/storage/site-record/record';
import { articlePage } from './support/pages';
import { launchUnwatched } from './support/unwatched-browser';

const PAGE = articlePage({
  inside: '<div class="ad-slot" data-ad-slot="1" style="height:250px"></div>',
});

test('30 tabs each count once while the worker is stopped again and again', async () => {
  test.slow();
  const server = createServer((_request, response) =>
    response.setHeader('content-type', 'text/html').end(PAGE),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/story`;
  const browser = await launchUnwatched(test.info().outputPath('profile'));
  const slots = async () =>
    (await browser.evaluate<Record<string, SiteRecord>>('chrome.storage.local.get(null)'))[
      'site:127.0.0.1'
    ]?.slots;
  try {
    await browser.awaitInstall();
    await browser.evaluate(
      `for (let tab = 0; tab < 30; tab++) chrome.tabs.create({ url: '${url}', active: false }); 0`,
    );
    let stored = 0;
    for (let stops = 0; stops < 10 || (stored < 20 && stops < 40); stops++) {
      await browser.stopWorker();
      await sleep(100 + 20 * stops);
      const seen = (await slots())?.[0]?.seen ?? 0;
      expect(seen).toBeGreaterThanOrEqual(stored);
      stored = seen;
    }
    await expect.poll(slots, { timeout: 90_000 }).toMatchObject([{ seen: 30, hidden: 30 }]);
  } finally {
    await browser.close();
    server.close();
  }
});
