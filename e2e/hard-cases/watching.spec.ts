import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { waitUntilSettled } from '../../tools/browser/extension';
import { append } from '../support/checks';
import { expect, SITE, test } from '../support/fixtures';
import { recordOf } from '../support/records';
import { awaitJudgement, expectWinnowed, frames, openAt } from './checks';
import {
  ad,
  banner,
  creative,
  GO,
  HEADLINE,
  LEVELS,
  picture,
  prose,
  sentence,
  site,
  story,
} from './site';

const FLOOD = `setInterval(() => { for (let step = 0; step < 500; step++) f1.append(document.createElement('i')); f1.replaceChildren() }, 10)`;

test.describe('recycled nodes', () => {
  const rows = {
    'named rows of text': {
      noise: `row.className = 'r1 ad-slot'; row.innerHTML = '<small>Advertisement</small> <a href="https://shop.example/click?adid=1">Boots</a>'`,
      content: `row.className = 'r1'; row.innerHTML = '<h3>Post ' + index + '</h3><span>${sentence(0)}</span>'`,
    },
    'nameless rows of pictures': {
      noise: `row.innerHTML = ${JSON.stringify(creative(728, 90))}`,
      content: `row.innerHTML = ${JSON.stringify(picture(400, 90))}`,
    },
  };
  for (const [name, { noise, content }] of Object.entries(rows)) {
    for (const level of LEVELS) {
      for (const flood of ['', FLOOD]) {
        test(`${name}${flood && ', under a flood'} (${level})`, async ({ winnow }) => {
          const script = `const pool = Array.from({ length: 20 }, () => s1.appendChild(document.createElement('div')));
            window.show = (first) => pool.forEach((row, place) => {
              const index = first + place;
              row.style.cssText = 'height:100px;width:728px';
              row.isNoise = index % 7 === 3;
              if (row.isNoise) { ${noise} } else { ${content} }
            });
            window.hiddenRows = (isNoise) => pool.filter((row) => row.isNoise === isNoise && !row.checkVisibility()).length;
            show(0)`;
          const feed = `${HEADLINE}${prose(3)}<div id="s1"></div>${prose(3, 3)}<div id="f1"></div>`;
          const page = await openAt(winnow, level, site(feed, { script }));
          await expect.poll(() => page.evaluate('hiddenRows(true)')).toBe(3);
          if (flood) await page.evaluate(flood).then(() => frames(page, 20));
          // Counted in the frame that follows each change, so no row of content is ever painted hidden.
          const lost = await page.evaluate(`(async () => {
            let lost = 0;
            for (let first = 1; first < 30; first++) {
              show(first);
              await new Promise(requestAnimationFrame);
              lost += hiddenRows(false);
            }
            return lost;
          })()`);
          expect(lost).toBe(0);
          // Winnow pauses for as long as the changes have gone on, so the wait has no bound of its own.
          await page.waitForFunction('hiddenRows(true) === 3', null, { polling: 100 });
        });
      }
    }
  }

  test('a slot that takes its next ad does not flash', async ({ winnow }) => {
    const page = await winnow.open(site(story(ad())));
    const shows = await page.locator('.b7t .w8e').evaluate(
      async (slot, html) => {
        slot.querySelector('iframe')!.outerHTML = html;
        await Promise.resolve();
        return slot.checkVisibility();
      },
      creative().replace('s3.bidhaus', 'eu.clickmill'),
    );
    expect(shows).toBe(false);
    await awaitJudgement(page);
    await expectWinnowed(page);
  });

  test('a slot that takes one text ad after another is judged again under a flood', async ({
    winnow,
  }) => {
    const text = (words: string) =>
      `<small>Sponsored</small> <a href="https://shop.example/click?adid=1">${words}</a>`;
    const slot = `<div id="s1" class="ad-slot" ${GO}>${text('Boots for every kind of weather')}</div><div id="f1"></div>`;
    const page = await winnow.open(site(story(slot)));
    await page.evaluate(FLOOD).then(() => frames(page, 20));
    const blockId = async () =>
      (await winnow.report(page)).blocks.find(({ excerpt }) => excerpt.includes('Kettles'))?.id;
    await page
      .locator('#s1')
      .evaluate(
        (element, html) => void (element.innerHTML = html),
        text('Kettles at half price this week'),
      );
    await expect.poll(blockId).toBeDefined();
    await expectWinnowed(page);
  });

  test('a slot that keeps its name but is given content shows, also under a flood', async ({
    winnow,
  }) => {
    const slot = `<div id="s1" class="ad-slot" ${GO}>${creative()}</div><div id="f1"></div>`;
    const page = await winnow.open(site(story(slot)));
    await expectWinnowed(page);
    await page.evaluate(FLOOD).then(() => frames(page, 20));
    await page.locator('#s1').evaluate(
      (element, html) => {
        element.removeAttribute('data-t');
        element.innerHTML = html;
      },
      prose(3, 40),
    );
    await expectWinnowed(page);
  });
});

test.describe('a page that streams', () => {
  for (const level of LEVELS) {
    test(`is cleaned as it arrives, and settles when it ends (${level})`, async ({ winnow }) => {
      const [head, tail] = site(
        story(`${ad()}${prose(6, 20)}${banner()}${prose(1, 30)}<!--pause-->${ad()}`),
      )
        .replaceAll('https://s3.bidhaus.example', '')
        .split('<!--pause-->');
      let finish!: () => void;
      const server = createServer(({ url }, response) => {
        response.setHeader('content-type', 'text/html; charset=utf-8');
        if (url !== '/') return void response.end();
        response.write(head);
        finish = () => response.end(tail);
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      try {
        await winnow.setLevel(level);
        const page = await winnow.newPage();
        const { port } = server.address() as AddressInfo;
        await page.goto(`http://127.0.0.1:${port}/`, { waitUntil: 'commit' });
        await expectWinnowed(page);
        await expect(page.locator('.h3d')).toBeVisible({ visible: level === 'calm' });
        expect(await page.evaluate(() => performance.getEntriesByName('winnow:settled'))).toEqual(
          [],
        );
        finish();
        await waitUntilSettled(page);
        await expectWinnowed(page);
      } finally {
        server.close().closeAllConnections();
      }
    });
  }
});

test('an address that is rewritten while scrolling is no new visit, and a new page after it is', async ({
  winnow,
}) => {
  const page = await winnow.open(site(story(ad(), 40)));
  const seen = async () => (await winnow.report(page)).adSlots!.slots.map((slot) => slot.seen);
  for (let part = 2; part < 8; part++) {
    await page.mouse.wheel(0, 300);
    await page.evaluate((own) => history.pushState({}, '', `/story/part-${own}`), part);
    await append(page, '.b7t', prose(1, 50 + part));
    await frames(page, 3);
  }
  expect(await seen()).toEqual([1, 1]);
  await awaitJudgement(page);
  expect(new Set(await seen())).toEqual(new Set([1]));

  await page.locator('.c5m').evaluate(
    (element, html) => {
      history.pushState({}, '', '/next');
      element.innerHTML = html;
    },
    `<h1>The morning after</h1>${prose(8, 20)}`,
  );
  await expect
    .poll(async () => (await recordOf(winnow))!.slots.map((slot) => slot.seen))
    .toContain(2);
});

test('a very long id or class is no obstacle', async ({ winnow }) => {
  const name = `${'ab-'.repeat(100_000)}a`;
  const slot = `<div id="${name}" class="${'-'.repeat(300_000)}">${ad()}</div>`;
  const page = await winnow.open(site(story(slot)));
  await expectWinnowed(page);
  expect((await winnow.report(page)).adSlots!.slots).toHaveLength(2);
});

test('the next document is not restored or saved by a request that was meant for the one before', async ({
  winnow,
}) => {
  winnow.serve(`${SITE}/next`, site(story()));
  const page = await winnow.open(site(story()));
  const { document, blocks } = await winnow.report(page);
  await page.goto(`${SITE}/next`);
  await waitUntilSettled(page);
  const restore = { type: 'set-restored', id: blocks[0].id, restored: true, document } as const;
  await expect(winnow.session.ask(page, restore)).rejects.toThrow('gone on to another page');
  await expectWinnowed(page);
  const save = { type: 'save-page', tabId: await winnow.session.tabIdOf(page), shown: document };
  const control = await winnow.session.controlPage();
  expect(await control.evaluate(`chrome.runtime.sendMessage(${JSON.stringify(save)})`)).toEqual({
    ok: false,
    error: 'The tab has gone on to another page.',
  });
});
