import { expect, SITE, test } from '../support/fixtures';
import { awaitJudgement, expectScrollsByWheelAndKey, expectWinnowed, testPages } from './checks';
import {
  ad,
  banner,
  BOX,
  COOKIE_NOTICE,
  GO,
  KEEP,
  modal,
  NEWSLETTER,
  type PageOptions,
  VEIL,
} from './site';
import { article, cancelling, expectUsable } from './usable';

test.describe('scroll lock', () => {
  const locked = (options: PageOptions) => article({ after: modal(), ...options });
  testPages(
    {
      'overflow on html, by a class': locked({ root: 'class="k2"', style: '.k2{overflow:hidden}' }),
      'overflow on body, inline and important': locked({
        body: 'style="overflow:hidden!important"',
      }),
      'overflow on both, at full height': locked({
        style: 'html,body{height:100%;overflow:hidden}',
      }),
      'fixed body': locked({ body: 'style="position:fixed;top:0;left:0;right:0"' }),
      'a wrapper cut to the window': locked({ style: '#r0{height:100vh;overflow:hidden}' }),
      'a fixed wrapper': locked({ style: '#r0{position:fixed;inset:0;overflow:hidden}' }),
      'under a bar, by a class': article({
        after: banner(),
        root: 'class="k2"',
        style: '.k2{overflow:hidden}',
      }),
      'under a bar, inline': article({
        after: banner(),
        body: 'style="position:fixed;width:100%"',
      }),
      'around a wrapper that is transformed': locked({
        style: 'body{overflow:hidden}#r0{transform:translateZ(0)}',
      }),
      'fixed html': locked({ style: 'html{position:fixed;width:100%;overflow:hidden}' }),
    },
    ['calm'],
    expectScrollsByWheelAndKey,
  );

  for (const tag of ['body', 'html'])
    test(`${tag} fixed in mid-read comes back at the same line`, async ({ winnow }) => {
      const page = await winnow.open(article({}));
      const line = page.locator('p').nth(9);
      await page.evaluate(() => scrollTo(0, 600));
      const before = (await line.boundingBox())!.y;
      await page.locator(tag).evaluate((root, html) => {
        root.style.cssText = `position:fixed;width:100%;top:${-scrollY}px`;
        document.body.insertAdjacentHTML('beforeend', html);
      }, modal());
      await expectWinnowed(page);
      await expect.poll(async () => (await line.boundingBox())!.y).toBeCloseTo(before, -1);
      await expectScrollsByWheelAndKey(page);
    });

  test('a lock that comes after its dialog has gone', async ({ winnow }) => {
    const page = await winnow.open(locked({ style: '.k2{overflow:hidden}' }));
    await expectWinnowed(page);
    await page.evaluate(() => document.body.classList.add('k2'));
    await awaitJudgement(page);
    await expectScrollsByWheelAndKey(page);
  });
});

test.describe('leftovers', () => {
  const dialog = `<div style="${BOX}" ${GO}>${COOKIE_NOTICE}</div>`;
  testPages(
    {
      'a backdrop far from its dialog': article({ after: dialog }).replace(
        '<div id="r0"',
        `<div style="${VEIL}" ${GO}></div>$&`,
      ),
      'a clear backdrop that blurs': article({
        after: `<div><div style="position:fixed;inset:0;backdrop-filter:blur(6px);z-index:80" ${GO}></div></div>${dialog}`,
      }),
      'blur on the content': article({
        after: modal(),
        body: 'class="z0"',
        style: '.z0 #r0{filter:blur(5px)}',
      }),
      'blur deep in the content': article({ after: modal(), style: '.b7t{filter:blur(3px)}' }),
      'blur on an article inside the main part': article({
        after: modal(),
        style: '.b7t{filter:blur(3px)}',
      }).replace('<div class="c5m">', '<div class="c5m"><main>'),
      'dimmed content': article({ after: modal(), style: '#r0{opacity:.3;filter:brightness(.5)}' }),
      'a backdrop that is a pseudo-element': article({
        after: dialog,
        style: `body::after{content:"";${VEIL}}`,
      }),
      'a backdrop that is a drawing': article({
        after: `<svg style="position:fixed;inset:0;width:100%;height:100%;z-index:90;pointer-events:none" ${GO}><rect width="100%" height="100%" opacity=".6" pointer-events="auto"/></svg>${dialog}`,
      }),
      'a backdrop beside a sidebar that is fixed': article({
        after: `<div style="position:fixed;inset:0 0 0 auto;width:200px;padding-left:90px;z-index:100" ${KEEP}>Chapters</div>${modal()}`,
        style: 'html{overflow:hidden}',
      }),
      'no selection': article({ after: modal(), style: 'body{user-select:none}' }),
      'no pointer events on anything': article({
        after: modal(),
        body: 'class="k1 k2 k3"',
        style: '.k2 *{pointer-events:none}.k2 .e6s,.k2 .e6s *{pointer-events:auto}',
      }),
      'inert content': article({ after: modal(), wrapper: 'inert' }),
      'inert content under a bar': article({ after: banner(), wrapper: 'inert' }),
      'aria-hidden content': article({ after: modal(NEWSLETTER), wrapper: 'aria-hidden="true"' }),
      'no pointer events on the content': article({
        after: modal(),
        style: '#r0{pointer-events:none}',
      }),
      'no pointer events on body': article({
        after: modal(),
        body: 'style="pointer-events:none"',
        style: '.e6s,.y1v{pointer-events:auto}',
      }),
    },
    ['calm'],
    expectUsable,
  );
});

test('a nag that a script fades in is not taken to be fighting back', async ({ winnow }) => {
  const page = await winnow.open(article());
  await page.evaluate(async (html) => {
    document.body.insertAdjacentHTML('beforeend', html);
    for (let step = 1; step <= 40; step++) {
      for (const part of document.querySelectorAll<HTMLElement>('.y1v, .e6s'))
        part.style.opacity = String(step / 40);
      await new Promise(requestAnimationFrame);
    }
  }, modal(NEWSLETTER));
  await awaitJudgement(page);
  await expectWinnowed(page);
});

test.describe('native modal', () => {
  const opening = (call: string) => `setTimeout(() => { ${call}; window.opened = true }, 400)`;
  const pages = {
    'showModal()': article({
      after: `<dialog id="d1" ${GO}>${NEWSLETTER}</dialog>`,
      script: opening('d1.showModal()'),
    }),
    'showModal() on a new element': article({
      script: opening(
        `document.body.insertAdjacentHTML('beforeend', '<dialog id="d1" ${GO}><h2>Stay up to date</h2><p>Allow notifications to get breaking news alerts.</p><button>Not now</button><button>Allow</button></dialog>'); d1.showModal()`,
      ),
    }),
    'a popover': article({
      after: `<div id="d1" popover="manual" ${GO}><h2>Northern Post is better in the app</h2><p>Download our free app for the best experience.</p><a href="https://store.example/np">Get the app</a> <button>Not now</button></div>`,
      style: '#d1::backdrop{background:#0008}',
      script: opening('d1.showPopover()'),
    }),
  };
  for (const [name, html] of Object.entries(pages)) {
    test(name, async ({ winnow }) => {
      const page = await winnow.open(html);
      await page.waitForFunction('window.opened');
      await expectWinnowed(page);
      await expectUsable(page);
    });
  }
});

test.describe('a script that locks the page', () => {
  const locked = (script: string) => article({ after: modal(), script });
  testPages(
    {
      'the wheel, and the keys that scroll': locked(
        `${cancelling('wheel touchmove')} onkeydown = ({ keyCode }) => keyCode < 33 || keyCode > 40`,
      ),
      Tab: locked(`const [first] = document.querySelectorAll('.e6s button'); first.focus();
        document.onkeydown = (event) => { if (event.key === 'Tab') { event.preventDefault(); first.focus() } }`),
    },
    ['calm'],
    expectUsable,
  );

  test('a map keeps the wheel to itself', async ({ winnow }) => {
    // Timers run in order, so this one comes after the one on which Winnow would scroll.
    const map = `<div id="m1" style="height:200px"></div><script>window.outcome = new Promise((resolve) => m1.onwheel = (event) => {
      event.preventDefault();
      setTimeout(() => setTimeout(() => resolve({ isCancelled: event.defaultPrevented, scrollY }), 300));
    })</script>`;
    const page = await winnow.open(article({ after: modal() }, map));
    await expectWinnowed(page);
    await page.hover('#m1');
    await page.mouse.wheel(0, 100);
    expect(await page.evaluate('outcome')).toEqual({ isCancelled: true, scrollY: 0 });
    await page.mouse.move(20, 300);
    await page.mouse.wheel(0, 50);
    await awaitJudgement(page);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(50);
  });
});

test.describe('room made for a bar', () => {
  const bar = `<div style="position:fixed;inset:0 0 auto;height:120px;background:#eee;z-index:99" ${GO}>${COOKIE_NOTICE}</div>`;
  const header = '.h3d{position:fixed;top:120px;left:0;right:0;height:44px}';
  const cases: [string, PageOptions, number][] = [
    ['padding on the body', { body: 'style="padding-top:120px"' }, 0],
    ['a margin on a wrapper', { style: '#r0{margin-top:130px}' }, 0],
    ['a fixed header that is moved down', { style: `${header}body{padding-top:180px}` }, 60],
  ];
  for (const [name, options, top] of cases) {
    test(name, async ({ winnow }) => {
      const page = await winnow.open(article({ after: bar, ...options }));
      await expectWinnowed(page);
      expect((await page.locator('.h3d').boundingBox())!.y).toBe(0);
      expect(await page.evaluate('r0.offsetTop')).toBeLessThanOrEqual(top + 24);
      expect(await page.evaluate('r0.offsetTop')).toBeGreaterThanOrEqual(top);
    });
  }
});

test.describe('an ad screen', () => {
  testPages(
    {
      'goes with its countdown': article({
        after: `<div style="${VEIL};background:#fff" ${GO}><p>The story opens in 15 seconds. <a href="#">Skip</a></p>${ad()}</div>`,
        style: 'html{overflow:hidden}',
      }),
      'goes with its backdrop': article({ after: modal(`${ad()}<button>Close</button>`) }),
      'goes with its backdrop from the top of the window': article({
        after: modal(`${ad('Advertisement', 320, 100)}<button>Close</button>`),
        style: '.e6s{top:140px!important}',
      }),
    },
    ['calm'],
    expectUsable,
  );

  test('goes with its backdrop from a corner, on later visits too', async ({ winnow }) => {
    const html = article({
      after: modal(`${ad()}<button>Close</button>`),
      style: 'body{overflow:hidden}.e6s{inset:auto 0 0 auto!important;transform:none!important}',
    });
    for (const number of [1, 2, 3]) {
      const page = await winnow.open(html, { url: `${SITE}/${number}` });
      await expectWinnowed(page);
      await expectScrollsByWheelAndKey(page);
      await winnow.report(page);
    }
  });
});
