import { describe } from 'vitest';
import {
  ad,
  banner,
  bare,
  BAR,
  creative,
  frame,
  GO,
  HEADLINE,
  KEEP,
  list,
  modal,
  picture,
  prose,
  sentence,
  site,
  story,
  times,
} from '../hard-cases/site';
import { testPages } from './verdicts';

const field = (label: string, attributes = '') =>
  `<p><label>${label} <input ${attributes}></label></p>`;

function titled(title: string, content: string, style = '') {
  return site(`<h1 ${KEEP}>${title}</h1>${content}`, { title: `${title} | Northern Post`, style });
}

describe('needed control', () => {
  testPages({
    'a required consent checkbox': titled(
      'Ask for a refund',
      `<form ${KEEP}>${field('Name')}${field('Email', 'type="email"')}<textarea aria-label="What went wrong"></textarea>
       <div class="gdpr-consent"><label><input type="checkbox" required> I accept the <a href="/p">privacy policy</a> and consent to the use of cookies and the processing of my data.</label></div>
       <div class="t2"><label><input type="checkbox"> Subscribe me to the newsletter</label></div><button>Send</button></form>`,
    ),
    'social logins': titled(
      'Sign in',
      `<div class="social-buttons" ${KEEP}>${['Google', 'Facebook', 'Apple', 'X'].map((name) => `<div><a href="https://${name.toLowerCase()}.com/oauth/authorize?client_id=1">${picture(18, 18)} Continue with ${name}</a></div>`).join('')}</div>
       <form ${KEEP}>${field('Email', 'type="email"')}<button>Next</button></form>`,
    ),
    'a checkout': titled(
      'Checkout',
      `<div class="g1"><form ${KEEP}>${field('Full name', 'autocomplete="name"')}${field('Street', 'autocomplete="street-address"')}<h2>Card</h2>${frame('https://js.tillpoint.example/v3/f', 300, 250)}</form>
       <aside ${KEEP}><h2>Your order</h2><p>Sleeper berth × 2 <b>€178.00</b></p><div class="promo">${field('Promo code')}<button>Apply</button></div><p>Total <b>€178.00</b></p></aside></div>
       <div style="${BAR}" ${KEEP}>By ordering you accept our terms and privacy policy. <button>Pay €178.00</button></div>`,
      '.g1{display:grid;grid-template-columns:1fr 260px}',
    ),
    'a CAPTCHA in a form': titled(
      'Write to the editor',
      `<form ${KEEP}>${field('Email', 'type="email"')}<textarea aria-label="Letter"></textarea><div>${frame('https://c.humancheck.example/anchor?k=6Le', 304, 78, 'title="reCAPTCHA"')}</div><button>Send</button></form>`,
    ),
    'a CAPTCHA over the page': site(story(), {
      after: modal(
        `<p>Verify you are human to continue.</p>${frame('https://c.humancheck.example/b?k=6Le', 300, 250)}`,
        KEEP,
      ),
    }),
    'a paywall notice in the text': site(
      `${story('', 3)}<div class="m4" ${KEEP}><h2>Subscribe to keep reading</h2><p>This article is for subscribers. Get unlimited access for €1 a week.</p><a href="/offer">Subscribe now</a> <a href="/login">Already a subscriber? Sign in</a></div>`,
    ),
    'a paywall over the page': site(story(), {
      style: 'body{overflow:hidden}',
      after: modal(
        '<h2>You have read all your free articles this month</h2><p>Subscribe for unlimited access, and get our newsletter too.</p><button>See offers</button> <a href="/login">Log in</a>',
        KEEP,
      ),
    }),
    "an embed's consent prompt": site(
      story(
        `<div class="v3" style="position:relative;height:360px;background:#ccc" ${KEEP}><div style="position:absolute;inset:0;padding:60px;z-index:2"><p>This video is hosted by YouTube, which may set cookies. We need your consent to show it. See our <a href="/p">privacy policy</a>.</p><button>Accept and play</button></div></div>`,
      ),
    ),
  });
});

describe('noisy names', () => {
  const wrapped = (names: string) => site(`<div class="${names}">${story()}</div>`);
  testPages({
    'on body': site(story(), {
      body: 'class="cookie-consent-pending has-ads with-sidebar share-enabled"',
      after: banner(),
    }),
    'cookie on a wrapper': wrapped('cookie-banner-offset'),
    'ads on a wrapper': wrapped('ads ad-container'),
    'sidebar on a wrapper': wrapped('sidebar'),
    'share on a wrapper': wrapped('share social-share-area'),
    'a cookie policy': site(
      `<div id="cookie-policy" ${KEEP}><h1>Cookie policy</h1><div class="cookie-notice"><p>We use cookies to personalise content and ads, and to analyse our traffic. By using this site you consent to them as this page describes.</p></div>
       <h2>What cookies are</h2><p>A cookie is a small file that a site stores in your browser. Some last until you close the window, and others for up to two years.</p>
       <table class="cookie-table">${times(5, (index) => `<tr><td>_np${index}</td><td>Advertising</td><td>${index + 1} months</td></tr>`)}</table>
       <div class="cookie-settings"><h2>Your choices</h2><p>You can withdraw your consent to cookies at any time.</p><button>Accept all</button> <button>Reject all</button></div></div>`,
      { title: 'Cookie policy', after: banner() },
    ),
    'an article about ads': titled(
      'How banner advertising works',
      `<div ${KEEP}><p>The first banner ran in 1994, and nearly half of those who saw it clicked. Today an advertiser is pleased with one click in a thousand.</p>
       <section id="advertisement"><h2>Advertisement</h2><p>The word must appear above every paid placement, so that readers can tell it from the reporting around it.</p></section>
       <section id="ad-sizes"><h2>Ad sizes</h2><figure>${picture(728, 90, 'An early banner ad')}<figcaption>A leaderboard ad from 1999.</figcaption></figure></section>
       <section id="sponsored-content"><h2>Sponsored content</h2><p>Publishers also sell whole articles, which are written by the sponsor and set in the same type as the news.</p></section></div>`,
    ),
  });
});

describe('rich content', () => {
  const within = (html: string, style = '') =>
    site(story(`<div ${KEEP}>${html}</div>`, 6), { style });
  const rows = (count: number) =>
    times(
      count,
      (index) =>
        `<tr><td>${index + 1}</td><td>0${index % 9}:15</td><td>${40 * index} m</td><td>✓</td></tr>`,
    );
  const MATH =
    '<math><semantics><mrow><mi>F</mi><mo>=</mo><mi>m</mi><mi>a</mi></mrow><annotation encoding="application/x-tex">F=ma</annotation></semantics></math>';
  testPages({
    'code in a toolbar wrapper': within(
      '<div class="code-toolbar"><pre><code><span>const</span> stops = <span>load</span>();\nstops.<span>sort</span>();</code></pre></div><div class="toolbar"><pre>make timetable</pre></div>',
    ),
    'tables with short cells and sticky headers': within(
      `<table>${rows(4)}</table><table class="s1"><thead><tr><th>Stop</th><th>Time</th><th>Height</th><th>Café</th></tr></thead>${rows(30)}</table>`,
      '.s1{width:100%}.s1 thead{position:sticky;top:0;z-index:10;background:#fff}',
    ),
    footnotes: site(
      `<div>${HEADLINE}${prose(5)}<p ${KEEP}>${sentence(1)}${times(3, (index) => `<sup><a id="r${index + 1}" href="#n${index}">[${index + 1}]</a></sup>`)}</p></div>
       <div class="j2" style="font-size:13px" ${KEEP}><hr><ol>${times(3, (index) => `<li id="n${index}"><a href="https://archive.example/${index}">Railway Gazette</a>, 19${index}4, p. ${index + 12}. <a href="#r${index + 1}">↩</a></li>`)}</ol></div>`,
    ),
    'MathJax and KaTeX': within(
      `<mjx-container class="MathJax" jax="SVG" display="true" style="display:block;position:relative"><svg width="120" height="30" aria-hidden="true"><path d="M0 0h120v30z"/></svg><mjx-assistive-mml class="o0">${MATH}</mjx-assistive-mml></mjx-container>
       <span class="katex-display" style="display:block"><span class="katex"><span class="katex-mathml o0">${MATH}</span><span class="katex-html" aria-hidden="true"><span class="base"><span class="mord">F</span><span class="mrel">=</span><span class="mord">ma</span></span></span></span></span>`,
      '.o0{position:absolute;clip:rect(1px,1px,1px,1px);width:1px;height:1px;overflow:hidden}',
    ),
    '300×250 photos': within(
      `<figure>${picture(300, 250, 'The summit station')}<figcaption>The summit in March.</figcaption></figure><div><a href="https://photos.example/olsen/5521" target="_blank"><img src="https://img.photos.example/5521.jpg" width="300" height="250" alt="Marta Olsen in her cab"></a></div><div>${picture(300, 250)}</div>`,
    ),
    'embeds from unknown hosts': within(
      `<div>${frame('https://charts.plotwell.example/e/Qx81', 640, 400)}</div><div>${frame('https://tube.fjord.example/embed/91', 560, 315, 'allowfullscreen')}</div><div>${frame('https://pod.earful.example/p/12', 700, 120)}</div>`,
    ),
    'a recipe': titled(
      'Junction rolls',
      `${prose(2, 7)}<div class="i8" ${KEEP}><div><span>Prep 20 min</span> · <span>Makes 12</span></div><h2>Ingredients</h2><ul>${['500 g flour', '7 g yeast', '1 tsp salt', '300 ml milk', '1 egg', '6 cookies, crushed'].map((item, index) => `<li><label><input type="checkbox"> <a href="/i/${index}">${item}</a></label></li>`).join('')}</ul><h2>Method</h2><ol><li>Mix.</li><li>Knead well.</li><li>Leave for an hour.</li><li>Bake and share.</li></ol></div>`,
    ),
  });
});

describe('not an article', () => {
  const REPLIES = [
    'Same here.',
    '+1',
    'Try the 21:40.',
    'Thanks!',
    'No, it was cancelled.',
    'lol',
    'Any update?',
    'Worked for me.',
  ];
  const TOPICS = [
    'Sleeper fares',
    'Winter timetable',
    'Taking a bicycle',
    'Dogs on board',
    'The summit tunnel',
    'Lost property',
    'Dining car menu',
  ];
  const topic = (index: number) => TOPICS[index % TOPICS.length];
  const GRID = '.g2{display:grid;grid-template-columns:repeat(3,1fr);gap:16px}';
  testPages({
    'a thread of one-line replies': titled(
      'Is the night train running this week?',
      `<div>${times(16, (index) => `<div class="p1" ${KEEP}><div>${picture(32, 32)} <a href="/u/${index}">rider${index}</a> <time>${index + 1}h ago</time></div><div>${index ? REPLIES[index % REPLIES.length] : `${sentence(0)} Does anyone know if it runs?`}</div></div>`)}</div>`,
    ),
    'an index of links': titled(
      'Help topics, A to Z',
      times(
        5,
        (group) =>
          `<div ${KEEP}><h2>${'ABCDE'[group]}</h2>${list(...TOPICS.slice(group % 3))}</div>`,
      ),
    ),
    'a product grid': titled(
      'Travel blankets',
      `<div class="g2">${times(12, (index) => `<div class="d4" ${KEEP}><a href="/p/${index}">${picture(220, 180)}<div>Wool blanket no. ${index + 1}</div></a>${index % 4 ? '' : '<span>20% off</span>'}<div>€${39 + index}.00</div><button>Add to basket</button></div>`)}</div>`,
      GRID,
    ),
    'search results': titled(
      'Results for “sleeper”',
      `<div>${times(10, (index) => `<div class="r6" ${KEEP}><a href="https://site${index}.example/a"><h3>${topic(index)}</h3></a><cite>site${index}.example › a</cite><div>${index % 4 === 3 ? '' : sentence(index)}</div></div>`)}</div>`,
    ),
    'a news front page': site(
      `<div ${KEEP}><a href="/a/0">${picture(760, 300)}<h1>Ministry delays its ruling on the night train</h1></a><p>${sentence(8)}</p></div>
       ${times(3, (section) => `<section><h2>${['Travel', 'Business', 'Culture'][section]}</h2><div class="g2">${times(3, (index) => `<div ${KEEP}><a href="/a/${section}${index}">${picture(230, 130)}<h3>${topic(3 * section + index)}: what changes this year</h3></a>${section ? '' : `<p>${sentence(index)}</p>`}</div>`)}</div></section>${section === 1 ? ad() : ''}`)}
       <section><h2>In brief</h2><div ${KEEP}>${list(...TOPICS.map((name) => `${name} under review, says operator`))}</div></section>`,
      { title: 'Northern Post', style: GRID },
    ),
  });
});

describe('split article', () => {
  testPages({
    'like containers with labelled ads between': site(
      `${HEADLINE}<div class="a1">${prose(4)}</div>${ad()}<div class="a1">${prose(3, 4)}</div>${ad('Story continues below advertisement', 728, 90)}<div class="a1">${prose(1, 7)}</div>`,
    ),
    'unlike containers, with labels beside their ads': site(
      `<header>${HEADLINE}</header><section class="a1"><div>${prose(1)}</div></section><p class="n2c" ${GO}>ADVERTISEMENT</p><div ${GO}>${creative()}</div>
       <div class="a2"><div><div>${prose(7, 1)}</div></div></div><div ${GO}>${creative(728, 90)}</div><div class="n2c" ${GO}>Advertisement</div><div class="a3"><p ${KEEP}>The train arrived on time.</p></div>`,
    ),
  });
});

describe('scripts of the world', () => {
  const texts = {
    zh: [
      '最后一班夜车',
      '夜车晚点一小时离开海岸，九节车厢里只有一个水壶能用。这条线路勘测于一八九一年，当时翻越山口只能走骡马小道。村民们说，公路每年要封闭四十天，医生只能坐火车来。',
      '广告',
      '首页 国际 财经 旅游 文化',
      '版权所有',
    ],
    ja: [
      '最後の夜行列車',
      '夜行列車は一時間遅れで海岸を出発した。この路線が測量されたのは一八九一年で、当時は峠を越える道が一本しかなかった。村人によれば、道路は年に四十日も閉鎖され、医者は列車でやって来るという。',
      '広告',
      'ホーム 国際 経済 旅行 文化',
      '無断転載を禁じます',
    ],
    th: [
      'รถไฟกลางคืนขบวนสุดท้าย',
      'รถไฟกลางคืนออกจากชายฝั่งช้ากว่ากำหนดหนึ่งชั่วโมง เส้นทางนี้ได้รับการสำรวจเมื่อกว่าร้อยปีก่อนในสมัยที่ยังไม่มีถนนข้ามภูเขา ชาวบ้านบอกว่าถนนปิดปีละสี่สิบวันและหมอต้องเดินทางมาโดยรถไฟ',
      'โฆษณา',
      'หน้าแรก ต่างประเทศ ธุรกิจ ท่องเที่ยว วัฒนธรรม',
      'สงวนลิขสิทธิ์',
    ],
    ar: [
      'قطار الليل الأخير',
      'غادر قطار الليل الساحل متأخرا ساعة كاملة، وفيه تسع عربات وإبريق واحد. ويقول أهل القرية إن الطريق يغلق أربعين يوما في السنة، وإن الطبيب يأتي بالقطار.',
      'إعلان',
      'الرئيسية العالم اقتصاد سفر ثقافة',
      'جميع الحقوق محفوظة',
    ],
    he: [
      'רכבת הלילה האחרונה',
      'רכבת הלילה יצאה מהחוף באיחור של שעה, עם תשעה קרונות וקומקום אחד. תושבי הכפר אומרים שהכביש סגור ארבעים יום בשנה, ושהרופא מגיע ברכבת.',
      'פרסומת',
      'ראשי עולם כלכלה טיולים תרבות',
      'כל הזכויות שמורות',
    ],
  };
  for (const [language, [title, text, label, menu, rights]] of Object.entries(texts)) {
    const part = times(4, (index) => `<p ${KEEP}>${text.repeat(1 + (index % 2))}</p>`);
    const links = list(...menu.split(' '));
    const html = (frameMark: string) =>
      bare(
        `<div class="h3d" ${frameMark}>${links}</div><div class="c5m"><h1 ${KEEP}>${title}</h1>${part}${ad(label)}${part}</div><div class="f9k" ${frameMark}>${links}<small>© 2025 ${rights}</small></div>`,
        {
          title,
          root: `lang="${language}" dir="${['ar', 'he'].includes(language) ? 'rtl' : 'ltr'}"`,
        },
      );
    testPages({ [language]: html(KEEP) }, ['calm']);
    testPages({ [language]: html(GO) }, ['focus']);
  }
});
