import { expect, SITE, test, type Winnow } from '../support/fixtures';
import { awaitJudgement, expectWinnowed, watchErrors } from './checks';
import { ad, banner, GO, KEEP, LEVELS, picture, prose, sentence, site, story, times } from './site';

async function visit(winnow: Winnow, body: string | Buffer, type = 'text/html; charset=utf-8') {
  winnow.serve(`${SITE}/odd`, body, { 'content-type': type });
  const page = await winnow.newPage();
  const errors = await watchErrors(page);
  await page.goto(`${SITE}/odd`);
  const state = async () => {
    const report = await winnow.report(page);
    return `${report.state} ${report.error ?? ''}`.trim();
  };
  await expect.poll(state).toMatch(/^(cleaned|unsure|unsupported)$/);
  return { page, errors };
}

const inputs = (...names: string[]) =>
  names.map((name) => `<input name="${name}" aria-label="${name}" ${KEEP}>`).join('');
const named = (...names: string[]) =>
  names.map((name) => picture(20, 20).replace('<img', `<img name="${name}"`)).join('');
const CLOBBERING = inputs(
  'children',
  'id',
  'className',
  'tagName',
  'parentNode',
  'parentElement',
  'firstChild',
  'firstElementChild',
  'nextSibling',
  'childNodes',
  'attributes',
  'style',
  'nodeType',
  'shadowRoot',
  'getAttribute',
);

// "Москва — столица" and "東京の夜行列車".
const WINDOWS_1251 = Buffer.from('cceef1eae2e0209720f1f2eeebe8f6e0', 'hex');
const SHIFT_JIS = Buffer.from('938c8b9e82cc96e98d7397f18ed4', 'hex');

function encoded(text: Buffer) {
  const [before, after] = site(story(`<p ${KEEP}>${sentence(5)} @@</p>`))
    .replace('©', '&copy;')
    .split('@@');
  return Buffer.concat([Buffer.from(before), text, Buffer.from(after)]);
}

const PAGES: Record<string, [body: string | Buffer, type?: string]> = {
  'ids and classes that are not valid selectors': [
    site(
      `<div id="S:1" class="md:w-1/2 [&>p]:mt-2">${story(ad().replace('class="w8e"', `id="1:a.b" class="w-[300px] lg:!block 2xl:p-0.5 a'b\\"`))}</div>`,
      {
        after: banner().replace('class="u4j"', 'id=":r1:" class="@sm/x:flex"'),
      },
    ),
  ],
  'form fields named after DOM properties': [
    site(story(`<form>${CLOBBERING}<button ${KEEP}>Book</button></form>`), { after: banner() }),
  ],
  'pictures named after document properties': [
    site(
      story(
        `<p>${named('body', 'head', 'documentElement', 'title', 'readyState', 'activeElement', 'createTreeWalker', 'addEventListener')}</p>`,
      ),
      { after: banner() },
    ),
  ],
  'Windows-1251': [encoded(WINDOWS_1251), 'text/html; charset=windows-1251'],
  Shift_JIS: [encoded(SHIFT_JIS), 'text/html; charset=shift_jis'],
  'quirks mode': [
    `<title>The last night train</title><body bgcolor=white><center><table width=760><tr><td valign=top width=140><a href=/>Home</a><br><a href=/l>Links</a><td><font face=Arial>${story(ad())}</table></center>${banner()}`,
  ],
};

const DOCUMENTS: Record<string, [body: string, type: string, shown: string]> = {
  'a frameset': [
    '<title>Line</title><frameset cols="200,*"><frame src="/menu"><frame id="k1" src="/text"></frameset>',
    'text/html',
    '#k1',
  ],
  XML: [
    `<?xml version="1.0"?><feed>${times(3, (index) => `<ad n="${index}">${sentence(index)}</ad>`)}</feed>`,
    'application/xml',
    '.pretty-print',
  ],
  XHTML: [
    `<html xmlns="http://www.w3.org/1999/xhtml"><head><title>Line</title></head><body><div id="k1">${prose(4)}</div></body></html>`,
    'application/xhtml+xml',
    '#k1',
  ],
  SVG: [
    '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="250"><a href="/"><text id="k1" y="30">Summit</text></a></svg>',
    'image/svg+xml',
    '#k1',
  ],
  text: [`We use cookies. Accept all?\n${sentence(0)}`, 'text/plain', 'pre'],
};

for (const level of LEVELS) {
  test.describe(`odd markup (${level})`, () => {
    test.beforeEach(({ winnow }) => winnow.setLevel(level));

    for (const [name, [body, type]] of Object.entries(PAGES)) {
      test(name, async ({ winnow }) => {
        const { page, errors } = await visit(winnow, body, type);
        await expectWinnowed(page);
        await awaitJudgement(page);
        expect(errors).toEqual([]);
      });
    }

    test('2,000 levels of nesting', async ({ winnow }) => {
      // The parser flattens past 512 levels, so a script builds them.
      const script = `let node = k1;
        for (let depth = 0; depth < 2000; depth++) node = node.appendChild(document.createElement('span'));
        node.innerHTML = '<span ${KEEP}>${sentence(3)}</span>'`;
      const { page, errors } = await visit(
        winnow,
        site(story('<div id="k1"></div>'), { script, after: banner() }),
      );
      await expect(page.locator(`[${GO}]`)).toHaveCount(2);
      await expectWinnowed(page);
      expect(errors).toEqual([]);
    });

    for (const [name, [body, type, shown]] of Object.entries(DOCUMENTS)) {
      test(name, async ({ winnow }) => {
        const { page, errors } = await visit(winnow, body, type);
        await expect(page.locator(shown)).toBeVisible();
        expect(errors).toEqual([]);
      });
    }

    test('a picture and a PDF', async ({ winnow }) => {
      const source = await winnow.open(site(story()));
      const png = await source.screenshot({ clip: { x: 0, y: 0, width: 300, height: 250 } });
      const pdf = await source.pdf();
      const image = await visit(winnow, png, 'image/png');
      await expect(image.page.locator('img')).toBeVisible();
      await image.page.close();
      const viewer = await visit(winnow, pdf, 'application/pdf');
      expect((await winnow.report(viewer.page)).blocks).toEqual([]);
      expect([...image.errors, ...viewer.errors]).toEqual([]);
    });
  });
}
