import type { DataPage } from '../../../data/datasets';
import { article, page, PARAGRAPH, picture, times } from '../frame';
import { frame, link, OTHER } from './markup';

export const CREATIVES: DataPage[] = [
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
