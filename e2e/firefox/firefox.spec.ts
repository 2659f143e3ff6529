import { expect } from 'playwright/test';
import type { Page } from 'puppeteer-core';
import {
  ad,
  articlePage,
  BACKDROP,
  FRAME_BAR_STYLE,
  consent,
  CONSENT_TEXT,
  MODAL_STYLE,
  paragraphs,
} from '../support/pages';
import { bytesOf, draw, scannedArticle, type Drawing } from '../support/pictures';
import { append, expectGone, expectShown, markup } from './checks';
import { test } from './fixtures';

// In one worker, so that Firefox starts once.
test.describe.configure({ mode: 'default' });

const NOISY = articlePage({ inside: ad('slot'), after: consent() });
const BLOCKED = articlePage({
  inside: ad('slot'),
  after: BACKDROP + consent(MODAL_STYLE),
  style: 'body{overflow:hidden}',
}).replace('<div class="layout">', '<div inert aria-hidden="true" class="layout">');

function overflow(page: Page) {
  return page.evaluate(() => getComputedStyle(document.body).overflowY);
}

test('Calm hides ads and banners, and keeps the site', async ({ firefox }) => {
  const page = await firefox.open(NOISY);
  await expectGone(page, '#slot', '#consent');
  await expectShown(page, '#menu', '#side', '#bottom', 'h1', '#p0', '#p11');
});

test("Focus also hides the site's frame", async ({ firefox }) => {
  await firefox.setLevel('focus');
  const page = await firefox.open(NOISY);
  await expectGone(page, '#slot', '#consent', '#menu', '#side', '#bottom');
  await expectShown(page, 'h1', '#p0', '#p11');
});

test('late noise goes, and late content stays', async ({ firefox }) => {
  const page = await firefox.open(articlePage());
  await append(page, '#story', ad('late') + paragraphs(2, 20));
  await append(page, 'body', consent());
  await expectGone(page, '#late', '#consent');
  await expectShown(page, '#p20', '#p21');
});

test('a soft navigation is judged afresh', async ({ firefox }) => {
  await firefox.setLevel('focus');
  const page = await firefox.open(NOISY);
  await page.evaluate(
    (next) => {
      history.pushState({}, '', '/next');
      document.querySelector('#story')!.innerHTML = next;
    },
    `<h1>After the flood</h1>${paragraphs(4, 30)}${ad('next-slot')}${paragraphs(4, 40)}`,
  );
  await expectGone(page, '#next-slot', '#side', '#consent');
  await expectShown(page, '#p30', '#p43');
});

test('banners go from a closed shadow root and from a frame', async ({ firefox }) => {
  firefox.server.pages.set('/banner', CONSENT_TEXT);
  const page = await firefox.open(
    articlePage({
      after: `<x-notice></x-notice>
        <script>
          const root = document.querySelector('x-notice').attachShadow({ mode: 'closed' });
          root.innerHTML = '${consent()}';
          window.banner = root.firstChild;
        </script>
        <iframe id="framed" src="http://other.example/banner" style="${FRAME_BAR_STYLE}"></iframe>`,
    }),
  );
  await expect.poll(() => page.evaluate('banner.checkVisibility()')).toBe(false);
  await expectGone(page, '#framed');
});

test('a frame that holds the content is cleaned on each of its pages, and restored', async ({
  firefox,
}) => {
  for (const path of ['/first', '/second']) firefox.server.pages.set(path, NOISY);
  const page = await firefox.open(
    '<!doctype html><iframe src="http://other.example/first" style="width:95vw;height:90vh"></iframe>',
  );
  const hiddenIn = (path: string) =>
    page
      .frames()
      .find((frame) => frame.url().endsWith(path))
      ?.evaluate(() =>
        ['#slot', '#consent', '#p0'].filter((id) => !document.querySelector(id)?.checkVisibility()),
      )
      .catch(() => undefined);
  await expect.poll(() => hiddenIn('/first')).toEqual(['#slot', '#consent']);
  await page.$eval('iframe', (frame) => (frame.src = 'http://third.example/second'));
  await expect.poll(() => hiddenIn('/second')).toEqual(['#slot', '#consent']);
  await expect
    .poll(async () => (await firefox.control('ask', { type: 'report' })).value.blocks)
    .toHaveLength(2);
  await firefox.setLevel('off');
  await expect.poll(() => hiddenIn('/second')).toEqual([]);
});

test('open tabs follow the level, and Off restores the markup exactly', async ({ firefox }) => {
  await firefox.setLevel('off');
  const page = await firefox.open(BLOCKED, { settle: false });
  const original = await markup(page);

  await firefox.setLevel('focus');
  await expectGone(page, '#consent', '#backdrop', '#slot', '#side');
  expect(await overflow(page)).not.toBe('hidden');
  expect(await page.$('[inert]')).toBeNull();
  await firefox.setLevel('calm');
  await expectShown(page, '#side');
  await expectGone(page, '#consent');
  await firefox.setLevel('off');
  await expectShown(page, '#consent', '#backdrop', '#slot');
  expect(await overflow(page)).toBe('hidden');
  expect(await markup(page)).toBe(original);
  const traces = `performance.getEntriesByType('mark').length + localStorage.length + document.adoptedStyleSheets.length`;
  await page.waitForFunction(`${traces} === 0`);
});

test('a change of settings wakes the background page', async ({ firefox }) => {
  const page = await firefox.open(NOISY);
  expect(await firefox.control('untilAsleep')).toBeNull();
  await firefox.setLevel('focus');
  await expectGone(page, '#side');
});

test("a second visit hides known noise before any pass, and spares the page's own sheets", async ({
  firefox,
}) => {
  const html = articlePage({
    inside: `<div class="k3x9q" id="slot">${ad('')}</div>`,
    after: `${consent()}<script>document.adoptedStyleSheets.push((window.own = new CSSStyleSheet()))</script>`,
  });
  await firefox.open(html);
  await expect
    .poll(async () => (await firefox.control('read'))[`site:${firefox.site}`])
    .toMatchObject({ places: [{}, {}] });

  const { page, finish } = await firefox.openUnparsed(html);
  await expectGone(page, '#slot', '#consent');
  expect(await markup(page)).not.toContain('data-winnow');
  await finish();
  await expectGone(page, '#slot', '#consent');
  await expectShown(page, '#p0', '#p11');

  await firefox.setLevel('off');
  await expectShown(page, '#slot', '#consent');
  expect(await markup(page)).not.toContain('data-winnow');
  expect(await page.evaluate('document.adoptedStyleSheets.map((sheet) => sheet === own)')).toEqual([
    true,
  ]);
});

test('a dialog whose trap keeps every click comes back, and no click is replayed', async ({
  firefox,
}) => {
  const trap = `<script>consent.querySelector('button').focus();
    for (const type of ['mousedown', 'click']) document.addEventListener(type, (event) => { event.preventDefault(); event.stopImmediatePropagation() }, true)</script>`;
  const page = await firefox.open(
    articlePage({
      inside: `<button id="count" onclick="window.clicked = true">Count</button>`,
      after: BACKDROP + consent(MODAL_STYLE) + trap,
    }),
  );
  await expectGone(page, '#consent', '#backdrop');
  await page.click('#count');
  await expectShown(page, '#consent', '#backdrop');
  expect(await page.evaluate('window.clicked')).toBeUndefined();
});

test('the wheel and Tab get past a hidden modal, and a notice offers it', async ({ firefox }) => {
  const locks = `<script>const button = consent.querySelector('button'); button.focus();
    addEventListener('wheel', (event) => event.preventDefault(), { passive: false });
    document.addEventListener('keydown', (event) => { if (event.key === 'Tab') { event.preventDefault(); button.focus() } })</script>`;
  const page = await firefox.open(articlePage({ after: BACKDROP + consent(MODAL_STYLE) + locks }));
  await expectGone(page, '#consent', '#backdrop');
  await page.keyboard.press('Tab');
  await page.waitForFunction(`document.activeElement.matches('a')`);
  await page.mouse.move(400, 300);
  await expect(async () => {
    await page.mouse.wheel({ deltaY: 120 });
    expect(await page.evaluate('scrollY')).toBeGreaterThan(0);
  }).toPass();
  await expectGone(page, '#consent');
  await page.reload();
  await (await page.waitForSelector('winnow-notice >>> button'))!.click();
  await expectShown(page, '#consent', '#backdrop');
});

test("consent is refused in another origin's frame", async ({ firefox }) => {
  await firefox.control('write', { settings: { answerPrompts: true } });
  firefox.server.pages.set(
    '/manager',
    `${CONSENT_TEXT}<script>onclick = ({ target }) => parent.postMessage(target.textContent, '*')</script>`,
  );
  const page = await firefox.open(
    articlePage({
      after: `<iframe id="prompt1" title="Consent" src="https://manager.example/manager" style="${FRAME_BAR_STYLE}"></iframe>
        <script>onmessage = ({ data }) => { window.pressed = data; document.getElementById('prompt1').remove() }</script>`,
    }),
  );
  const outcomes = async () => (await firefox.control('ask', { type: 'report' })).value.prompts;
  await expect.poll(outcomes).toMatchObject([{ outcome: 'refused' }]);
  expect(await page.evaluate('window.pressed')).toBe('Reject');
});

test('the picker makes a rule that lasts, and the page is extracted', async ({ firefox }) => {
  const html = articlePage({ inside: '<div class="weather" id="box">Rain until Friday</div>' });
  const page = await firefox.open(html);
  expect(await firefox.control('ask', { type: 'pick', fromMenu: false })).toMatchObject({
    ok: true,
  });
  const { x, y } = (await (await page.$('#box'))!.boundingBox())!;
  await page.mouse.click(x + 5, y + 5);
  await page.keyboard.press('Enter');
  await expectGone(page, '#box');
  await expectGone(await firefox.open(html), '#box');
  const { value } = await firefox.control('ask', { type: 'extract' });
  expect(value).toContain('<h1>The river rises again</h1>');
  expect(value).not.toContain('Rain until');
});

test('a scan is read as text, and a picture from another origin is known again', async ({
  firefox,
}) => {
  const blank = await firefox.open(articlePage());
  for (const [path, drawing] of Object.entries<Drawing>({
    '/scan': { kind: 'scan' },
    '/banner': { kind: 'banner' },
    '/copy': { kind: 'banner', scale: 0.6, type: 'image/jpeg' },
  }))
    firefox.server.pages.set(path, bytesOf(await blank.evaluate(draw, drawing)));

  const first = await firefox.open(articlePage({ inside: '<img id="banner" src="/banner">' }));
  await firefox.control('ask', { type: 'pick', fromMenu: false });
  await first.hover('#banner');
  await first.keyboard.press('p');
  await expectGone(first, '#banner');
  const second = await firefox.open(
    articlePage({ inside: '<img id="copy" src="http://other.example/copy">' }),
  );
  await expectGone(second, '#copy');

  await firefox.setLevel('focus');
  const page = await firefox.open(scannedArticle('<img src="/scan">'));
  await expectGone(page, '#menu', '#side');
  await expectShown(page, '#sheet img');
});

test('blocking stops ads, counts them, leaves no hole, and spares an exception', async ({
  firefox,
}) => {
  firefox.server.pages.set('/pagead/ads', 'An ad');
  const noisy = articlePage({
    inside: `<script>hasAd = fetch('http://ads.network.example/pagead/ads', { mode: 'no-cors' }).then(Boolean, () => false)</script>
      <img id="picture" width="400" height="90" src="http://ads.network.example/a.png?adunit=1">${paragraphs(1, 20)}
      <iframe id="frame" width="400" height="200" src="http://network.example/frame?sz=300x250"></iframe>`,
  });
  const hasAd = async () => (await firefox.open(noisy)).evaluate('window.hasAd');
  await firefox.control('write', { settings: { blocking: true } });
  await expect.poll(hasAd).toBe(false);
  const page = await firefox.open(noisy);
  await expectGone(page, '#picture', '#frame');
  expect((await firefox.control('ask', { type: 'report' })).value.blocking).toMatchObject({
    requests: 3,
  });
  await firefox.control('write', {
    settings: { blocking: true, sites: { [firefox.site]: { blocking: false } } },
  });
  await expect.poll(hasAd).toBe(true);
});
