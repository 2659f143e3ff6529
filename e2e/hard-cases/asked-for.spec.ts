import type { Page } from 'playwright/test';
import { expect, test } from '../support/fixtures';
import { awaitJudgement, expectWinnowed, frames, openAt, testPages } from './checks';
import { BAR, COOKIE_NOTICE, KEEP, LEVELS, modal, NEWSLETTER, site, story } from './site';
import { article, press } from './usable';

test.describe('asked for', () => {
  const SETTINGS =
    '<h2>Cookie settings</h2><p>We use cookies to analyse traffic and personalise ads.</p><label><input type="checkbox"> Analytics</label> <button>Save</button> <button>Accept all</button>';
  const insert = (html: string) =>
    `document.body.insertAdjacentHTML('beforeend', ${JSON.stringify(html)})`;
  const click = (page: Page) => page.locator('#b1').click();
  const cases = [
    {
      name: 'a newsletter dialog, by click',
      label: 'Follow this series',
      open: insert(modal(NEWSLETTER, KEEP)),
    },
    {
      name: 'cookie settings, by Enter',
      label: 'Change your choices',
      open: insert(modal(SETTINGS, KEEP)),
      act: (page: Page) => page.locator('#b1').press('Enter'),
    },
    {
      name: 'a dialog, by a shortcut key',
      label: 'Press N to follow',
      open: insert(modal(NEWSLETTER, KEEP)),
      act: (page: Page) => page.keyboard.press('n'),
    },
    {
      name: 'a dialog that takes a moment to load',
      label: 'Follow this series',
      open: `await new Promise((done) => setTimeout(done, 600)); ${insert(modal(NEWSLETTER, KEEP))}`,
    },
    {
      name: 'a dialog that takes seconds, behind a spinner',
      label: 'Go on',
      open: `b1.textContent = 'One moment…'; await new Promise((done) => setTimeout(done, 3000)); ${insert(modal(NEWSLETTER, KEEP))}`,
    },
    {
      name: 'a chat whose script is slow, although its button has answered',
      label: 'Talk to us',
      open: `b1.textContent = 'You are in the queue'; await new Promise((done) => setTimeout(done, 3000));
        ${insert(`<div style="position:fixed;right:20px;bottom:20px;width:340px;height:300px;background:#fff" ${KEEP}>Live chat. How can we help? <input></div>`)}`,
    },
    {
      name: 'cookie settings that were in the page all along',
      label: 'Change your choices',
      after: `<div id="d1" style="display:none">${modal(SETTINGS, KEEP)}</div>`,
      open: `d1.style.display = 'block'`,
    },
    {
      name: 'a native dialog',
      label: 'Follow this series',
      after: `<dialog id="d1" ${KEEP}>${NEWSLETTER}</dialog>`,
      open: 'd1.showModal()',
    },
    {
      name: 'a share menu',
      label: 'More',
      open: insert(
        `<div style="position:fixed;top:300px;left:300px;background:#fff;z-index:50;display:grid" ${KEEP}><a href="https://www.facebook.com/sharer/sharer.php?u=x">Share on Facebook</a><a href="https://twitter.com/intent/tweet?url=x">Share on X</a><a href="mailto:?body=x">Email</a></div>`,
      ),
    },
  ];
  for (const { name, label, open, after, act = click } of cases) {
    for (const level of open.includes('3000') ? (['calm'] as const) : LEVELS) {
      test(`${name} (${level})`, async ({ winnow }) => {
        const opener = `<p ${KEEP}>This is the second of five reports from the line. <button id="b1">${label}</button></p>`;
        const script = `b1.onclick = async () => { ${open}; window.opened = true };
          onkeydown = (event) => { if (event.key === 'n') b1.onclick() }`;
        const page = await openAt(winnow, level, site(story(opener), { after, script }));
        await act(page);
        await page.waitForFunction('window.opened');
        await awaitJudgement(page);
        await expectWinnowed(page);
      });
    }
  }

  test('the hidden banner, when the user reopens it', async ({ winnow }) => {
    const page = await winnow.open(
      site(story(), {
        after: `<button id="b1">Cookie settings</button><p style="height:200px"></p><div id="d1" style="${BAR}">${COOKIE_NOTICE}</div>`,
        script: `b1.onclick = () => { d1.classList.add('o1'); d1.style.display = 'block'; d1.querySelector('button').focus() }`,
      }),
    );
    await expect(page.locator('#d1')).toBeHidden();
    await click(page);
    await awaitJudgement(page);
    await expect(page.locator('#d1')).toBeVisible();
  });
});

test.describe('not asked for', () => {
  const gestures: Record<string, (page: Page) => Promise<void>> = {
    'a click in a field': (page) => press(page, '#i1'),
    'a click that has had its answer': (page) => press(page, '#b1'),
    'a click on a button with a job of its own': (page) => press(page, '#b2'),
    async typing(page) {
      await press(page, '#i1');
      await page.keyboard.type('Oslo');
    },
  };
  for (const [name, act] of Object.entries(gestures)) {
    test(`a nag just after ${name}`, async ({ winnow }) => {
      const page = await winnow.open(article({}, '<button id="b2">Like</button>'));
      await act(page);
      // Past the time in which a click's own handlers may still be at work.
      await page.evaluate(async (html) => {
        await new Promise((done) => setTimeout(done, 500));
        document.body.insertAdjacentHTML('beforeend', html);
      }, modal(NEWSLETTER));
      await expectWinnowed(page);
    });
  }

  test('a nag that takes the focus gives it back to the field', async ({ winnow }) => {
    const page = await winnow.open(article());
    await press(page, '#i1');
    await frames(page, 3);
    await page.evaluate((html) => {
      document.body.insertAdjacentHTML('beforeend', html);
      document.querySelector<HTMLElement>('.e6s input')!.focus();
    }, modal(NEWSLETTER));
    await expectWinnowed(page);
    await expect(page.locator('#i1')).toBeFocused();
  });
});

test.describe('a video that docks', () => {
  const html = article(
    {
      style:
        '.k2{position:fixed;right:16px;bottom:16px;width:320px}video{width:320px;height:180px}',
    },
    `<div id="d1"><video id="v1" muted></video></div><button id="b2" onclick="v1.play().catch(() => {})">Start</button>`,
  );
  for (const isStarted of [true, false]) {
    test(isStarted ? 'stays if the user started it' : 'goes if not', async ({ winnow }) => {
      const page = await winnow.open(html);
      if (isStarted) await page.click('#b2');
      // An answered click ends the wait for the one before.
      await page.click('#b1');
      await frames(page, 30);
      await page.evaluate(`d1.className = 'k2'`);
      await awaitJudgement(page);
      await expect(page.locator('#d1')).toBeVisible({ visible: isStarted });
    });
  }
});

test.describe('what a site tells its user', () => {
  const toast = `<div style="position:fixed;inset:16px;pointer-events:none" ${KEEP}><div aria-live="polite">Sam shared a list with you</div></div>`;
  const recall = `<div style="${BAR}" ${KEEP}>Recall: do not eat our chocolate cookies, which may contain peanuts. <button>OK</button></div>`;
  testPages({ 'a toast and a warning stay': article({ after: toast + recall }) });
});
