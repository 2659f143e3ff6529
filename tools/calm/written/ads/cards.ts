import type { DataPage } from '../../../data/datasets';
import { article, page, PARAGRAPH, picture, times } from '../frame';
import { frame, link, OTHER } from './markup';

const promoted = (n: number): string =>
  link(`https://site${n}.example/`, `${picture(200, 120)} One trick that sailors hate`);

export const CARDS: DataPage[] = [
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
