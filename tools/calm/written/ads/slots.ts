import type { DataPage } from '../../../data/datasets';
import { article, page, PARAGRAPH, picture, times } from '../frame';
import { blank, OTHER } from './markup';

export const SLOTS: DataPage[] = [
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
