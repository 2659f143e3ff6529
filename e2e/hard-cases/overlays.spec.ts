import { expect, SITE, test } from '../support/fixtures';
import {
  awaitJudgement,
  expectScrollsByWheelAndKey,
  expectWinnowed,
  testPages,
  watchErrors,
} from './checks';
import { banner, BAR, BOX, COOKIE_NOTICE, GO, KEEP, modal, site, story, STYLE, VEIL } from './site';
import { article } from './usable';

test.describe('out of reach', () => {
  const shadowed = (...modes: string[]) =>
    article({
      after: '<x-q7 id="h1"></x-q7>',
      script: `window.closedRoots = []; let host = h1, root;
        for (const mode of ${JSON.stringify(modes)}) {
          root = host.attachShadow({ mode });
          if (mode === 'closed') closedRoots.push(root);
          host = root.appendChild(document.createElement('div'));
        }
        root.innerHTML = ${JSON.stringify(banner())};`,
    });
  testPages(
    {
      'an open shadow root': shadowed('open'),
      'a closed shadow root': shadowed('closed'),
      'nested shadow roots': shadowed('closed', 'open', 'closed'),
      'inline !important': article({
        after: `<div style="${BAR};display:block!important;visibility:visible!important;opacity:1!important" ${GO}>${COOKIE_NOTICE}</div>`,
      }),
    },
    ['calm'],
  );

  test('a shadow root attached after the first pass', async ({ winnow }) => {
    const page = await winnow.open(article({ after: '<x-q7></x-q7>' }));
    await page.evaluate((html) => {
      customElements.define(
        'x-q7',
        class extends HTMLElement {
          connectedCallback() {
            this.attachShadow({ mode: 'open' }).innerHTML = html;
          }
        },
      );
    }, banner());
    await expectWinnowed(page);
  });

  const FRAME = 'https://cdn.q7tag.example/m/index.html?id=8812';
  const framed = {
    'a titled cross-origin frame over the window': {
      after: `<div style="${VEIL}" ${GO}><iframe src="${FRAME}" title="Consent Message" style="width:100%;height:100%;border:0"></iframe></div>`,
      style: 'html{overflow:hidden}',
    },
    'a nameless cross-origin frame along the bottom': {
      after: `<iframe src="${FRAME}" style="position:fixed;left:0;bottom:0;width:100%;height:140px;border:0;background:#fff;z-index:99999" ${GO}></iframe>`,
    },
  };
  for (const [name, options] of Object.entries(framed)) {
    test(name, async ({ winnow }) => {
      winnow.serve(FRAME, `<!doctype html><div style="background:#fff">${COOKIE_NOTICE}</div>`);
      const page = await winnow.open(article(options));
      await expectWinnowed(page);
      await expectScrollsByWheelAndKey(page);
    });
  }

  test('strict CSP with Trusted Types', async ({ winnow }) => {
    winnow.serve(`${SITE}/s.css`, `${STYLE}.y1v{${VEIL}}.e6s{${BOX}}body{overflow:hidden}`, {
      'content-type': 'text/css',
    });
    const html = site(story('', 20), { after: modal() })
      .replace(/<style>.*<\/style>/, '<link rel="stylesheet" href="/s.css">')
      .replaceAll(/ style="[^"]*"/g, '');
    const page = await winnow.open(html, {
      headers: {
        'content-security-policy':
          "default-src 'none'; style-src 'self'; frame-src https:; require-trusted-types-for 'script'; trusted-types 'none'",
      },
    });
    const errors = await watchErrors(page);
    await expectWinnowed(page);
    await expectScrollsByWheelAndKey(page);
    expect(errors).toEqual([]);
  });
});

test('unasked nags go, and a prompt to sign in that answers a click stays', async ({ winnow }) => {
  const corner = 'position:fixed;width:340px;height:160px;background:#fff;z-index:9000';
  const prompt = `<div style="${corner};top:0;left:0" ${KEEP}>Sign in to see your favourites. <button>Sign in</button> <button>Not now</button></div>`;
  const page = await winnow.open(
    site(story('<button id="b1">Like</button>'), {
      after: `${banner('Using an ad blocker? <button>Continue without supporting</button>')}
        <div style="${corner};bottom:90px;left:0" role="status" ${GO}>Anna from Leeds just bought a kettle</div>
        <iframe style="${corner};top:0;right:0" srcdoc="Sign in to Northern Post with Nimbus" ${GO}></iframe>`,
      script: `b1.onclick = () => setTimeout(() => document.body.insertAdjacentHTML('beforeend', ${JSON.stringify(prompt)}), 100);`,
    }),
  );
  await expectWinnowed(page);
  await page.getByRole('button', { name: 'Like' }).click();
  await page.getByText('see your favourites').waitFor({ state: 'attached' });
  await awaitJudgement(page);
  await expectWinnowed(page);
});
