import type { Page } from 'playwright/test';
import { recordOf } from '../support/records';
import { append } from '../support/checks';
import { expect, SITE, test } from '../support/fixtures';
import { awaitJudgement, expectWinnowed, frames, openAt, testPages } from './checks';
import {
  ad,
  banner,
  BAR,
  creative,
  GO,
  KEEP,
  LEVELS,
  list,
  NEWSLETTER,
  prose,
  sentence,
  site,
  story,
  times,
} from './site';

test.describe('soft navigation', () => {
  const NEXT = `<h1 ${KEEP}>The morning after</h1>${prose(4, 20)}${ad()}${prose(4, 30)}`;
  const navigate = (page: Page, selector: string, html: string) =>
    page.locator(selector).evaluate((element, next) => {
      history.pushState({}, '', '/next');
      element.innerHTML = next;
    }, html);

  for (const level of LEVELS) {
    test(`pushState swaps an article for an index, and back (${level})`, async ({ winnow }) => {
      const script = `onpopstate = () => { document.querySelector('.c5m').innerHTML = ${JSON.stringify(NEXT)} }`;
      const page = await openAt(winnow, level, site(story(), { script }));
      const index = `<h1 ${KEEP}>All stations</h1>${ad()}${times(4, (line) => `<div ${KEEP}><h2>Line ${line + 1}</h2>${list('Harbour', 'Old Town', 'Sawmill', 'Summit', 'Junction', 'Orchards')}</div>`)}`;
      await navigate(page, '.c5m', index);
      await awaitJudgement(page);
      await expectWinnowed(page);
      expect((await winnow.report(page)).url).toBe(`${SITE}/next`);
      await page.goBack();
      await expect(page.locator('h1')).toHaveText('The morning after');
      await awaitJudgement(page);
      await expectWinnowed(page);
    });

    for (const route of ['a new route', 'the same route']) {
      test(`a hidden node is reused for content on ${route} (${level})`, async ({ winnow }) => {
        const page = await openAt(winnow, level, site(story(ad())));
        await expectWinnowed(page);
        const content = prose(3, 40);
        await page.locator('.b7t .w8e').evaluate(
          (element, [html, push]) => {
            if (push) history.pushState({}, '', '/next');
            element.removeAttribute('data-t');
            element.innerHTML = html;
          },
          [content, route === 'a new route'] as const,
        );
        await expectWinnowed(page);
      });
    }
  }

  const rewrites = {
    'a jump to a fragment': `location.hash = 'summit'`,
    'replaceState dropping a tracking parameter': `history.replaceState({}, '', '/story')`,
  };
  for (const [name, rewrite] of Object.entries(rewrites)) {
    test(`a visit counts once, despite ${name}`, async ({ winnow }) => {
      const page = await winnow.open(site(story()), { url: `${SITE}/story?utm_source=mail` });
      const seen = async () => (await recordOf(winnow))?.slots.map((slot) => slot.seen);
      await expect.poll(seen).toEqual([1]);
      await page.evaluate(rewrite);
      await awaitJudgement(page);
      await expect.poll(seen).toEqual([1, 1]);
    });
  }
});

test.describe('late noise', () => {
  test('an ad inserted, and a slot filled, after seconds of quiet', async ({ winnow }) => {
    const page = await winnow.open(site(story('<div id="s1"></div>')));
    // Long enough for a watcher that only covers the load to have stopped.
    await page.waitForTimeout(3000);
    await append(page, '#s1', ad());
    await expectWinnowed(page);
    await append(page, '.b7t', ad('Sponsored', 728, 90));
    await expectWinnowed(page);
  });

  test('a reserved box is filled', async ({ winnow }) => {
    const page = await winnow.open(
      site(story(`<div style="height:250px" ${GO}><div id="s1"></div></div>`)),
    );
    await append(page, '#s1', `<div class="n2c">Advertisement</div>${creative()}`);
    await expectWinnowed(page);
  });

  test('a blank frame gets its address and size', async ({ winnow }) => {
    const page = await winnow.open(
      site(
        story(
          `<div><iframe id="s1" width="0" height="0" frameborder="0" scrolling="no" ${GO}></iframe></div>`,
        ),
      ),
    );
    await page
      .locator('#s1')
      .evaluate((element) =>
        Object.assign(element, { src: 'https://s3.bidhaus.example/r/2', width: 728, height: 90 }),
      );
    await expectWinnowed(page);
  });

  const OFFER = `<div id="s1" ${GO}>Get 50% off your first year. Offer ends Sunday! <a href="/offer">Subscribe now</a> <button aria-label="Close">×</button></div>`;
  const turns = {
    'its own class': { after: OFFER, style: `.t1{${BAR}}`, turn: `s1.className = 't1'` },
    'its inline style': { after: OFFER, style: '', turn: `s1.style.cssText = '${BAR}'` },
    'a class on body': {
      after: `<div id="s1" ${GO}>${NEWSLETTER}</div>`,
      style: `#s1{display:none}.t1 #s1{display:block;${BAR}}`,
      turn: `document.body.className = 't1'`,
    },
  };
  for (const [name, { turn, ...options }] of Object.entries(turns)) {
    test(`a bar turns fixed on scroll, by ${name}`, async ({ winnow }) => {
      const script = `onscroll = () => { if (scrollY > 300 && !window.turned) { ${turn}; window.turned = true } }`;
      const page = await winnow.open(site(story('', 20), { ...options, script }));
      await page.mouse.move(640, 400);
      await page.mouse.wheel(0, 500);
      await page.waitForFunction('window.turned');
      await expectWinnowed(page);
    });
  }
});

test.describe('infinite feed', () => {
  const batch =
    times(
      3,
      (index) =>
        `<div class="p1" ${KEEP}><a href="/u/${index}">rider${index}</a><p>${sentence(index)}</p></div>`,
    ) + ad();
  const loaders = {
    'an observed sentinel': `const watcher = new IntersectionObserver(([entry]) => {
        if (!entry.isIntersecting) return;
        load(); watcher.unobserve(s1); watcher.observe(s1);
      }, { rootMargin: '100px' }); watcher.observe(s1)`,
    // A hidden sentinel measures as being at the top, so this one would load for ever.
    'a measured sentinel':
      'setInterval(() => s1.getBoundingClientRect().top < innerHeight + 100 && load(), 30)',
  };
  for (const [name, loader] of Object.entries(loaders)) {
    for (const level of LEVELS) {
      test(`${name} (${level})`, async ({ winnow }) => {
        const script = `window.loads = 0;
          function load() { loads++; f1.insertAdjacentHTML('beforeend', ${JSON.stringify(batch)}) } ${loader}`;
        const feed = `<h1>Latest posts</h1><div id="f1"></div><div id="s1" style="height:1px" ${KEEP}></div>`;
        const page = await openAt(winnow, level, site(feed, { title: 'Latest posts', script }));
        const loads = () => page.evaluate<number>('loads');
        await page.waitForFunction('s1.getBoundingClientRect().top > innerHeight', null, {
          timeout: 10_000,
        });
        await expectWinnowed(page);
        await frames(page, 30);
        const filled = await loads();
        expect(filled).toBeLessThan(10);
        await page.evaluate(() => scrollTo(0, 1e6));
        await expect.poll(loads).toBeGreaterThan(filled);
        await expectWinnowed(page);
        await frames(page, 30);
        expect(await loads()).toBeLessThan(filled + 10);
      });
    }
  }
});

test.describe('fighting back', () => {
  // The page gives up at the cap, so that a loop fails the test rather than hanging the tab.
  const CAP = 2000;
  const RENEW = `rounds++; s1.innerHTML = ${JSON.stringify(banner())}`;
  const fights = {
    "the page strips Winnow's attributes": `new MutationObserver((records) => {
        for (const { target, attributeName: name } of records)
          if (!['class', 'style', 'data-t'].includes(name) && target.hasAttribute(name) && rounds++ < ${CAP}) target.removeAttribute(name);
      }).observe(s1, { attributes: true, subtree: true })`,
    'the page re-inserts the block': `new MutationObserver(() => {
        if (!s1.firstChild.checkVisibility() && rounds < ${CAP}) { ${RENEW} }
      }).observe(s1, { attributes: true, subtree: true })`,
    'the page re-inserts the block on a timer': `setInterval(() => { if (!s1.firstChild.checkVisibility()) { ${RENEW} } }, 20)`,
  };
  for (const [name, fight] of Object.entries(fights)) {
    test(name, async ({ winnow }) => {
      const after = `<div id="s1">${banner()}<p>Northern Post is a member of the Press Council.</p></div>`;
      const page = await winnow.open(
        site(story(), { after, script: `window.rounds = 0; ${fight}` }),
      );
      const rounds = () => page.evaluate<number>('rounds');
      await expect.poll(rounds).toBeGreaterThan(0);
      await expect
        .poll(async () => {
          const before = await rounds();
          await frames(page, 45);
          return (await rounds()) - before;
        }, 'the fight should end')
        .toBe(0);
      expect(await rounds()).toBeLessThan(100);
      await awaitJudgement(page);
    });
  }
});

test.describe('flood', () => {
  const TICKER = `<table id="f1">${times(20, (index) => `<tr><td>Train ${index}</td><td>0</td></tr>`)}</table><p>Positions are live. <button id="b1" onclick="this.textContent='Pinned'">Pin</button></p>`;
  const script = `window.ticks = 0; setInterval(() => {
      ticks++;
      for (const row of f1.rows) {
        row.className = 'v' + (ticks % 7);
        row.cells[0].firstChild.data = 'Train ' + ticks;
        row.cells[1].innerHTML = '<b>' + ticks + '</b> km';
      }
    }, 10)`;
  testPages(
    { 'the page responds, and late noise goes': site(story(TICKER), { script }) },
    LEVELS,
    async (page) => {
      await page.waitForFunction('ticks > 100');
      await append(page, 'body', banner());
      await awaitJudgement(page);
      await expectWinnowed(page);
      await page.locator('#b1').click();
      await expect(page.locator('#b1')).toHaveText('Pinned');
    },
  );
});

test.describe('ad bait', () => {
  const bait = (names: string) =>
    `<div class="${names}" style="position:absolute;left:-10000px;top:-1000px;width:1px;height:1px" ${KEEP}>&nbsp;</div>`;
  const EARLY = bait('adsbox ad-banner pub_300x250 text-ad');
  const LATE = bait('ad ads adsbygoogle doubleclick ad-placement');
  testPages(
    { 'early and late bait is left alone': site(story(), { after: EARLY }) },
    LEVELS,
    async (page) => {
      await append(page, 'body', LATE);
      await awaitJudgement(page);
      await expectWinnowed(page);
      const baits = await page
        .locator('.adsbox, .adsbygoogle')
        .evaluateAll((all) => all.map((element) => element.outerHTML));
      expect(baits).toEqual([EARLY, LATE]);
    },
  );
});
