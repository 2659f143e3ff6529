import type { Page } from 'playwright/test';
import { expect, SITE, test } from '../support/fixtures';
import {
  awaitJudgement,
  expectScrollsByWheelAndKey,
  expectWinnowed,
  openAt,
  testPages,
  watchErrors,
} from './checks';
import {
  banner,
  BAR,
  BOX,
  COOKIE_NOTICE,
  GO,
  KEEP,
  LEVELS,
  modal,
  NEWSLETTER,
  type PageOptions,
  site,
  story,
  STYLE,
  VEIL,
} from './site';

const COUNTER = `<p>Distances are in kilometres. <button id="b1" onclick="this.textContent='Show kilometres'">Show miles</button></p>`;

function article(options: PageOptions) {
  return site(story(COUNTER, 20), options);
}

async function expectUsable(page: Page) {
  const filters = await page.locator('h1').evaluate((heading) => {
    const found = [];
    for (let node: Element | null = heading; node; node = node.parentElement)
      found.push(getComputedStyle(node).filter);
    return found.filter((filter) => filter !== 'none');
  });
  expect(filters, 'the text should be sharp').toEqual([]);
  await page.locator('#b1').click({ timeout: 5000 });
  await expect(page.locator('#b1')).toHaveText('Show kilometres');
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send('Accessibility.getFullAXTree');
  const headings = nodes.filter(({ ignored, role }) => !ignored && role?.value === 'heading');
  expect(headings.map(({ name }) => name?.value)).toContain('The last night train');
}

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
      'fixed html': locked({ style: 'html{position:fixed;width:100%;overflow:hidden}' }),
    },
    ['calm'],
    expectScrollsByWheelAndKey,
  );

  test('a body fixed in mid-read comes back at the same line', async ({ winnow }) => {
    const page = await winnow.open(article({}));
    const line = page.locator('p').nth(9);
    await page.evaluate(() => scrollTo(0, 600));
    const before = (await line.boundingBox())!.y;
    await page.evaluate((html) => {
      document.body.style.cssText = `position:fixed;width:100%;top:${-scrollY}px`;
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
      'inert content': article({ after: modal(), wrapper: 'inert' }),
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
      await expectScrollsByWheelAndKey(page);
    });
  }
});

test.describe('other languages', () => {
  // Where a language has its own word for cookies, or its banners avoid the word, so do these.
  const notices = {
    de: [
      'Wir und unsere Partner speichern Informationen auf Ihrem Gerät und verarbeiten personenbezogene Daten. Ihre Einwilligung können Sie jederzeit widerrufen.',
      'Einstellungen',
      'Zustimmen und weiter',
    ],
    fr: [
      'Avec votre accord, nous et nos partenaires utilisons des traceurs pour mesurer l’audience et personnaliser les publicités.',
      'Continuer sans accepter',
      'Tout accepter',
    ],
    es: [
      'Utilizamos cookies propias y de terceros para analizar tus hábitos de navegación.',
      'Configurar',
      'Aceptar y continuar',
    ],
    pt: [
      'Usamos cookies para melhorar a sua experiência. Ao continuar navegando, você concorda com a nossa Política de Privacidade.',
      'Saiba mais',
      'Prosseguir',
    ],
    it: [
      'Noi e terze parti selezionate utilizziamo cookie o tecnologie simili per finalità tecniche e, con il tuo consenso, per altre finalità.',
      'Rifiuta',
      'Accetta',
    ],
    nl: [
      'Wij plaatsen cookies om de site goed te laten werken en om advertenties op jou af te stemmen.',
      'Zelf instellen',
      'Akkoord',
    ],
    pl: [
      'Ta strona używa ciasteczek, aby świadczyć usługi na najwyższym poziomie. Dalsze korzystanie oznacza zgodę na ich użycie.',
      'Ustawienia',
      'Przejdź do serwisu',
    ],
    ru: [
      'Мы используем файлы куки, чтобы сайт работал лучше. Оставаясь с нами, вы соглашаетесь на их использование.',
      'Подробнее',
      'Хорошо',
    ],
    ja: [
      '当サイトでは、利便性の向上のためクッキーを使用しています。閲覧を続けると、使用に同意したものとみなされます。',
      '詳細',
      '同意する',
    ],
    zh: [
      '我们使用Cookie来改善您的浏览体验。继续浏览即表示您同意我们的隐私政策。',
      '了解更多',
      '我知道了',
    ],
    ar: [
      'نستخدم ملفات تعريف الارتباط لتحسين تجربتك على موقعنا. بمتابعة التصفح فإنك توافق على استخدامها.',
      'الإعدادات',
      'موافق',
    ],
    hi: [
      'हम आपके अनुभव को बेहतर बनाने के लिए कुकीज़ का उपयोग करते हैं। साइट का उपयोग जारी रखकर आप इससे सहमत होते हैं।',
      'और जानें',
      'स्वीकार करें',
    ],
  };
  const pages = Object.entries(notices).map(([language, [text, other, accept]], index) => {
    const inside = `<div dir="auto">${text}</div><a href="#">${other}</a> <button>${accept}</button>`;
    const after = index % 3 === 0 ? modal(inside) : banner(inside);
    return [language, article({ root: `lang="${language}"`, after })];
  });
  testPages(Object.fromEntries(pages), ['calm']);
});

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

test.describe('asked for', () => {
  const SETTINGS =
    '<h2>Cookie settings</h2><p>We use cookies to analyse traffic and personalise ads.</p><label><input type="checkbox"> Analytics</label> <button>Save</button> <button>Accept all</button>';
  const insert = (html: string) =>
    `document.body.insertAdjacentHTML('beforeend', ${JSON.stringify(html)})`;
  const click = (page: Page) => page.locator('#b1').click({ timeout: 5000 });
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
    for (const level of LEVELS) {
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
