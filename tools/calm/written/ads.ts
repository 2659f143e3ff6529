import type { DataPage } from '../../data/datasets';
import { article, page, PARAGRAPH, picture, times } from './frame';

const frame = (source: string, width: number, height: number, more = ''): string =>
  `<iframe src="${source}" width="${width}" height="${height}" style="border:0;display:block" ${more}></iframe>`;
const link = (address: string, inside: string, more = ''): string =>
  `<a href="${address}" style="display:inline-block" ${more}>${inside}</a>`;
const blank = (more: string, style: string, inside = ''): string =>
  `<div ${more} style="${style}">${inside}</div>`;
const OTHER = 'https://other.example';

const SLOTS = [
  article('labelled slot', blank('ad', 'height:200px', '<small>Advertisement</small>')),
  article('bare label', '<p ad>Advertisement</p>'),
  article(
    'slot with a plain label',
    blank('ad', 'width:300px;height:250px', '<span>Werbung</span>'),
  ),
  article('wide slot with a plain label', blank('ad', 'height:280px', '<span>Publicité</span>')),
  article(
    'named slot with a plain label',
    blank('ad class="ad"', 'height:120px', '<span>Ad</span>'),
  ),
  article(
    'drawn label',
    `<style>.x::before{content:"Advertisement"}</style>${blank('ad class="x"', 'height:180px')}`,
  ),
  article('named slot', blank('ad class="ad-wrapper"', 'height:120px')),
  article('low named slot', blank('ad class="ad-slot"', 'height:20px')),
  article('slot with an attribute', blank('ad data-ad-slot="1"', 'height:100px')),
  article('slot of a standard size', blank('ad', 'width:728px;height:90px')),
  article('slot in the rail', '', { rail: blank('ad', 'height:250px') }),
  article('tall slot in the rail', '', { rail: blank('ad', 'height:600px') }),
  article('named strip at the top', '', { top: blank('ad class="ad-top"', 'height:90px') }),
  article('spacer under a fixed header', '', { top: blank('', 'height:90px') }),
  ...[200, 250, 280, 300, 400, 500, 600].map((height) =>
    article('room for a chart', blank('', `height:${height}px`)),
  ),
  ...[90, 250, 280].map((height) =>
    article(
      'slots of one height',
      times(3, () => PARAGRAPH.repeat(2) + blank('ad', `height:${height}px`)),
    ),
  ),
  article('room for a map', '', { rail: blank('id="map"', 'height:250px') }),
  article(
    'room for three charts',
    times(3, () => PARAGRAPH + blank('class="chart"', 'height:250px')),
  ),
  article('room for comments', blank('class="loader"', 'height:250px')),
  article('background picture', blank('', "width:300px;height:250px;background:url('data:,')")),
  article(
    'sizer',
    blank(
      '',
      'width:300px;position:relative',
      `${blank('', 'height:250px')}<span style="position:absolute;top:0">${picture(300, 250)}</span>`,
    ),
  ),
  page(
    'placeholders',
    blank(
      '',
      'display:flex;flex-wrap:wrap',
      `<b>Loading</b>${times(6, () => blank('', 'width:300px;height:250px;background:#eee'))}`,
    ),
  ),
  article('heading in a manual', `<h2>Advertisement</h2>${PARAGRAPH}`),
  article(
    'wrapped heading in a manual',
    `<div class="heading"><h2 id="advertisement">Advertisement</h2></div>${PARAGRAPH}`,
  ),
  article(
    'table of costs',
    '<table><tr><td>Rent</td><td>400</td></tr><tr><td><span>Advertisement</span></td><td>90</td></tr></table>',
  ),
  article('list of words', '<ul><li>Poster</li><li>Advertisement</li><li>Leaflet</li></ul>'),
  article(
    'contents',
    '<div><a href="#a">Advertisement</a></div><div><a href="#b">Pairing</a></div>',
  ),
  article('who paid', '', {
    kicker: `<div class="sponsored-label">Sponsored by <a href="${OTHER}">Marn</a></div>`,
  }),
  article('paid post', '', {
    kicker: '<div class="sponsored" style="padding:16px">Paid content</div>',
  }),
  article('advertorial', '', { kicker: '<div><div>Sponsored</div></div>' }),
  page(
    "advert's price",
    `<div class="advert-price" style="padding:40px">£450 ono</div><div class="advert-text">${PARAGRAPH}</div>`,
  ),
  page("advert's short price", '<div class="ad-price" style="height:100px">£450</div>'),
];

const CREATIVES = [
  article('foreign frame of a standard size', `<div ad>${frame(OTHER, 300, 250)}</div>`),
  article('banner frame', `<div ad>${frame('about:blank', 728, 90)}</div>`),
  article(
    'frame from an ad server',
    `<div ad>${frame('https://ads.other.example/1', 500, 200)}</div>`,
  ),
  article('named frame', `<div ad class="ad">${frame('/box', 500, 200)}</div>`),
  article('labelled frame', `<div ad><small>Ad</small>${frame('/box', 500, 200)}</div>`),
  article('linked banner', link(OTHER, picture(728, 90), 'ad')),
  article('tracked picture', link(`${OTHER}/click?ad_id=1`, picture(300, 250), 'ad')),
  article('labelled picture', `<div ad><small>Advertisement</small>${picture(500, 200)}</div>`),
  article(
    'picture with a plain label',
    `<div ad><small>Werbung</small>${link(OTHER, picture(500, 200))}</div>`,
  ),
  article(
    'sponsored picture',
    `<div ad><small>Sponsored</small>${link(OTHER, picture(500, 200))}</div>`,
  ),
  article('named picture in the rail', '', {
    rail: `<div ad class="ads">${link(OTHER, picture(300, 250))}</div>`,
  }),
  article('named picture', `<div ad class="ad">${link(OTHER, picture(500, 200))}</div>`),
  article(
    'named banner of its own',
    `<div ad class="advert">${link('/offer', picture(728, 90))}</div>`,
  ),
  article(
    'labelled video',
    '<div ad><small>Advertisement</small><video width="640" height="360"></video></div>',
  ),
  article(
    'named video',
    '<div ad class="outstream-ad"><video width="640" height="360"></video></div>',
  ),
  article('wallpaper', '', {
    top: `<a ad href="${OTHER}" style="position:fixed;inset:0;z-index:-1;background:url('data:,')"></a>`,
  }),
  article('margin', '', {
    top: `<a ad href="${OTHER}/?utm_medium=display" style="position:fixed;top:0;left:0;width:90px;height:100%"></a>`,
  }),
  article('photo of a standard size', link(OTHER, picture(300, 250))),
  article('photo in the rail', '', {
    rail: link(OTHER, picture(300, 250, 'The crew on the last day')),
  }),
  article('product in a review', link(`${OTHER}/?aff_id=1`, picture(400, 300), 'rel="sponsored"')),
  article('photo', link(OTHER, picture(600, 400))),
  article('player of a standard size', frame(OTHER, 300, 250, 'allowfullscreen')),
  article('map of a standard size', '', { rail: frame(OTHER, 300, 250, 'title="Map"') }),
  article('embed', frame(OTHER, 600, 400)),
  article('embed in the rail', '', { rail: frame(OTHER, 300, 400) }),
  article('own frame', frame('/poll', 300, 250)),
  article('hero', '', {
    top: link(OTHER, picture(1280, 700, 'Tickets for the summer crossing')).replace(
      OTHER,
      '/tickets',
    ),
  }),
  article('masthead beside its ad', '', {
    top: `<div class="leaderboard-ad">${link('/', picture(300, 90))}<div ad style="display:inline-block">${frame('https://ads.other.example/1', 728, 90)}</div></div>`,
  }),
  article("payer's logo", '', {
    kicker: `<div class="sponsor">Paid content ${link(OTHER, picture(140, 60))}</div>`,
  }),
  page(
    "advert's photo",
    `<div class="advert-gallery">${picture(300, 250)}</div><div class="advert-text">${PARAGRAPH}</div>`,
  ),
  page("advert's only photo", `<div class="ad-image">${picture(500, 350)}</div>${PARAGRAPH}`),
  page(
    'sponsors',
    `<div>${times(4, (n) => link(`https://firm${n}.example/`, picture(180, 100), 'class="sponsor-logo" rel="sponsored"'))}</div>`,
    { heading: 'Our sponsors' },
  ),
  page(
    'main sponsor',
    `<div class="sponsor">${link(OTHER, picture(300, 250), 'rel="sponsored"')}</div>`,
    { heading: 'Partners' },
  ),
  page(
    'preview in an ad manager',
    `<section><h2>Preview</h2><div class="ad-creative"><small>Advertisement</small>${link(OTHER, picture(300, 250))}</div></section>`,
    { heading: 'Spring sale' },
  ),
  page(
    'creatives in an ad manager',
    `<div class="ad-unit">${link(OTHER, picture(728, 90))}</div>`,
    { heading: 'Your ads' },
  ),
];

/** A list of five, whose second record is drawn with `label`. */
function list(
  name: string,
  record: (label: string, mark: string, n: number) => string,
  label: string,
  mark: string,
  others = '',
): DataPage {
  return page(
    name,
    `<div>${times(5, (n) => (n === 1 ? record(label, mark, n) : record(others, '', n)))}</div>`,
    { heading: 'Rope and twine' },
  );
}

const RECORDS: Record<string, (label: string, mark: string, n: number) => string> = {
  tile: (label, mark, n) =>
    `<div ${mark}>${label}<a href="/item/${n}">${picture(170, 170)}<div>Tarred hemp rope, ten metres</div></a><div>£4.50</div><button>Add</button></div>`,
  result: (label, mark, n) =>
    `<div ${mark}><h2><a href="https://site${n}.example/">Rope that is made to last</a></h2><p>${label} Laid by hand in our own walk, and sent anywhere on the mainland by the next day.</p></div>`,
  'tracked result': (label, mark, n) =>
    `<div ${mark}><h2><a href="${mark ? '/aclick?u=1' : `https://site${n}.example/`}">Rope that is made to last</a></h2><p>${label} Laid by hand in our own walk, and sent anywhere on the mainland by the next day.</p></div>`,
  post: (label, mark, n) =>
    `<div ${mark}><div><a href="/u/${n}">Orrin</a><div>${label || '2 h'}</div></div><div>Who has a ladder that I could borrow on Saturday morning?</div><button>Like</button></div>`,
  teaser: (label, mark, n) =>
    `<article ${mark}>${picture(200, 120)}<h3><a href="/story/${n}">Five ways to keep a boat dry in winter</a></h3>${label}</article>`,
};

const LISTS = Object.entries(RECORDS).flatMap(([name, record]) => [
  list(`sponsored ${name}`, record, '<span>Sponsored</span>', 'ad'),
  ...(name === 'post'
    ? []
    : [list(`${name} with a slot's label`, record, '<span>Anzeige</span>', 'ad')]),
  ...(name === 'post' ? [] : [list(`${name} with a badge`, record, '<span>Ad</span>', 'ad')]),
  ...(name === 'tracked result'
    ? []
    : [
        list(`${name} with a topic`, record, '<span>Advertising</span>', ''),
        list(
          `${name} among decoys`,
          record,
          '<span>Sponsored</span>',
          'ad',
          '<span class="off">Sponsored</span>',
        ),
      ]),
]);

const promoted = (n: number): string =>
  link(`https://site${n}.example/`, `${picture(200, 120)} One trick that sailors hate`);

const CARDS = [
  article(
    'widget of promoted links',
    `<div ad><h3>Sponsored links</h3><div>${times(4, promoted)}</div></div>`,
  ),
  article('named widget', `<div ad class="taboola">${times(4, promoted)}</div>`),
  article(
    'row of stories that opens with a sponsor',
    `<div style="display:flex"><div ad style="width:200px">Sponsored by</div>${times(3, (n) => link(`/story/${n}`, `${picture(170, 120)} Five ways to keep a boat dry`))}</div>`,
  ),
  article(
    'partner card',
    `<div ad class="box"><small>Partner content</small>${link('/paid/1', `${picture(200, 120)} How one bank helps small harbours`)}</div>`,
  ),
  article(
    'text ad',
    `<div ad class="box"><small>Sponsored</small><div>${link(OTHER, 'Insure your boat from nine pounds a month')}</div></div>`,
  ),
  article(
    'text ad with a slot label',
    `<div ad class="box"><small>Advertisement</small><div>${link(OTHER, 'Insure your boat from nine pounds a month')}</div></div>`,
  ),
  article(
    'text ad with a plain label',
    `<div ad class="box"><small>Anzeige</small><div>${link(`${OTHER}/click?ad_id=1`, 'Versichern Sie Ihr Boot ab neun Euro')}</div></div>`,
  ),
  page(
    'opened classified ad',
    `<div class="ad-detail box"><small>Anzeige</small>${picture(300, 250)}<p>Nine hundred pounds, to be collected from the quay.</p><button>Write to the seller</button></div>${PARAGRAPH}`,
    { heading: 'Clinker dinghy with oars' },
  ),
  article(
    'named text ad',
    `<div ad class="advert">${link(OTHER, 'Insure your boat from nine pounds a month')}</div>`,
  ),
  article(
    'tracked text ad',
    `<div ad class="ad">${link(`${OTHER}/click?ad_id=1`, 'Insure your boat from nine pounds a month')}</div>`,
  ),
  article(
    'labelled text in a slot',
    '<div ad class="ad-slot" style="width:300px;height:250px"><small>Advertisement</small><div>Insure your boat from nine pounds a month</div></div>',
  ),
  article(
    'frame with a caption',
    `<div ad class="ad">${frame(OTHER, 300, 250)}Ads keep this site free to read</div>`,
  ),
  article(
    'wrapper named for its ads',
    `<div class="with-ads"><p>The ferry leaves when the tide allows, and not before.</p><div ad><small>Advertisement</small>${frame(OTHER, 300, 250)}</div></div>`,
  ),
  page(
    'item of a long list, with a slot',
    times(
      4,
      (n) =>
        `<div><h2><a href="${OTHER}/?aff_id=${n}">A pan that stirs itself</a></h2>${picture(400, 300)}<div>${n === 1 ? '<p ad>Advertisement</p>' : ''}</div><div>${'It saves your arms, and it costs less than a dinner. '.repeat(4)}</div></div>`,
    ),
  ),
  page(
    'post with a slot in it',
    times(
      4,
      (n) =>
        `<div><div>${link(`/u/${n}`, `${picture(60, 60)} Orrin`)}</div>${n === 0 ? '<div ad>Advertisement</div>' : ''}<div>Has anyone heard whether the ferry runs on Sunday?</div></div>`,
    ),
  ),
  article(
    'label before text',
    `<div><p ad>Advertisement</p><p>The ferry leaves when the tide allows, as <a href="${OTHER}">the harbour board</a> says.</p></div>`,
  ),
  article(
    'section of a manual',
    `<section id="advertisement"><h2>Advertisement</h2><p>A device sends this packet to say that it is there.</p></section>`,
  ),
  article(
    'section with a reference',
    `<section><h2>Advertisement</h2><p>A device sends this packet, as <a href="${OTHER}">the standard</a> says.</p></section>`,
  ),
  article(
    'long section of a manual',
    `<section id="advertisement"><h2>Advertisement</h2>${PARAGRAPH}</section>`,
  ),
  article('who paid, at length', '', {
    kicker: `<div class="sponsored"><b>Sponsored content</b> This story was paid for by <a href="${OTHER}">Marn</a>, and our editors had no part in it.</div>`,
  }),
  page(
    'classifieds',
    times(
      5,
      (n) =>
        `<div class="advert">${link(`/item/${n}`, `${picture(200, 120)} Blue dinghy, hardly used, new oars`)}</div>`,
    ),
    { heading: 'Boats' },
  ),
  page(
    "advert's seller",
    `<div class="advert-text">${PARAGRAPH}</div><div class="advert-seller">Private seller in Marsby, see <a href="${OTHER}">their yard</a></div>`,
  ),
  page(
    'sponsors with a line each',
    times(
      3,
      (n) =>
        `<div class="sponsored">${link(`https://firm${n}.example/`, `${picture(180, 100)} Makers of rope since the war`)}</div>`,
    ),
    { heading: 'Sponsors' },
  ),
  page(
    'preview of a post',
    `<section><h2>Preview</h2><div class="ad-card"><small>Sponsored</small>${link(OTHER, `${picture(300, 160)} Insure your boat from nine pounds`)}</div></section>`,
    { heading: 'Spring sale' },
  ),
  page(
    'posts in an ad manager',
    `<div class="box"><small>Sponsored</small>${link(OTHER, `${picture(300, 160)} Insure your boat from nine pounds`)}</div>`,
    { heading: 'Edit ad' },
  ),
  ...['Promoted', 'Sponsored by Councillor Marn', 'PR'].map((state) =>
    page(
      'state of a record',
      `<div>${times(5, (n) => `<div><span>${n === 1 ? state : 'Waiting'}</span> <a href="${OTHER}/${n}">Repairs to the north quay</a> <span>since last winter</span></div>`)}</div>`,
      { heading: 'Business' },
    ),
  ),
  page(
    'labelled sponsors',
    `<div>${times(3, (n) => `<div class="sponsor"><small>Sponsor</small>${link(`https://firm${n}.example/?utm_medium=banner`, picture(300, 250), 'rel="sponsored"')}<p>Makers of rope since the war</p></div>`)}</div>`,
    { heading: 'Our sponsors' },
  ),
  page(
    'the advert that was opened',
    `<div class="ad-detail"><small>Anzeige</small>${picture(300, 250)}<p>Kaum benutzt, mit neuen Rudern</p><button>Anrufen</button></div>`,
    { heading: 'Blaue Jolle' },
  ),
  article(
    'section with a diagram',
    `<section id="advertisement"><h2>Advertisement</h2><p>A device sends this packet to say that it is there.</p>${picture(728, 90)}</section>`,
  ),
  article(
    'video with a badge',
    `<div ad><div>Ad · 0:20</div><video width="640" height="360"></video>${link(OTHER, 'Visit the site')}<button>Skip ad</button></div>`,
  ),
  page(
    'status in a table',
    `<table>${times(4, (n) => `<tr><td><a href="/club/${n}">Marsby Town Football Club</a></td><td>${n === 1 ? 'Promoted' : 'Stayed'}</td></tr>`)}</table>`,
    { heading: 'League table' },
  ),
];

export const AD_PAGES = [...SLOTS, ...CREATIVES, ...LISTS, ...CARDS];
