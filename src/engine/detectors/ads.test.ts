import { expect, test } from 'vitest';
import { Trait } from '../snapshot/traits';
import { h, hiddenAround, hiddenUnder, prose, type Tree } from '../testing/tree';

const key = 'it';
const RECTANGLE = { width: 300, height: 250 };
const foreignFrame = (props = {}) =>
  h('iframe', { address: 'https://cdn.other.example/1', box: RECTANGLE, ...props });
const outboundCard = (n: number) =>
  h('a', { address: `https://site${n}.example/` }, h('img'), 'You will not believe this one trick');

test.each<[string, Tree, string]>([
  ['a foreign frame of an ad size, with its wrapper', h('div', { key }, foreignFrame()), 'ad'],
  [
    'an empty slot with a label',
    h('div', { key, box: RECTANGLE }, h('span', {}, '- Anzeige -')),
    'ad',
  ],
  [
    'a linked banner picture',
    h(
      'a',
      { key, address: 'https://shop.example/' },
      h('img', { box: { width: 728, height: 90 } }),
    ),
    'ad',
  ],
  [
    'a widget of promoted links',
    h('div', { key }, h('h3', {}, 'Sponsored links'), h('div', {}, ...[1, 2, 3].map(outboundCard))),
    'sponsored',
  ],
])('hides %s', (_name, block, category) => {
  expect(hiddenAround(block)).toEqual([[key, category]]);
});

test.each<[string, Tree]>([
  [
    'a photo of an ad size',
    h('a', { address: 'https://photos.example/1' }, h('img', { box: RECTANGLE })),
  ],
  ['a player of an ad size', foreignFrame({ traits: Trait.Embed })],
  [
    'a classified ad',
    h(
      'div',
      { names: 'ad advert-card' },
      h('a', { address: '/item/1' }, h('img'), 'Blue bicycle, hardly used, new tyres'),
    ),
  ],
  [
    'a section about advertising',
    h('section', { names: 'advertising' }, h('h2', {}, 'Advertising'), prose(2)),
  ],
  [
    "a classified ad's price and title",
    h(
      'div',
      { names: 'advert' },
      h('a', { names: 'advert-title', address: '/item/2' }, 'Ford Focus 2015'),
      h('span', { names: 'advert-price' }, '£4,995'),
      h('button', { names: 'ad-save' }),
    ),
  ],
  [
    'a section of a manual',
    h('section', { names: 'advertisement' }, h('h2', {}, 'Advertisement'), prose(1)),
  ],
  [
    'a label’s word in a sentence',
    h(
      'p',
      {},
      h('span', {}, 'Their '),
      h('b', {}, 'sponsored'),
      h('span', {}, ' walk along the whole of the coast raised '),
      h('a', { address: 'https://fund.example/' }, 'a fortune'),
    ),
  ],
  ['ad bait', h('div', { names: 'adsbox ad', box: { x: -9999, width: 1, height: 1 } })],
])('keeps %s', (_name, block) => {
  expect(hiddenAround(block)).toEqual([]);
});

test('a wrapper named for its ads keeps its content', () => {
  expect(
    hiddenAround(
      h(
        'div',
        { names: 'with-ads' },
        prose(1),
        h('div', { key }, h('small', {}, 'Advertisement'), foreignFrame()),
      ),
    ),
  ).toEqual([[key, 'ad']]);
});

const tile = (label: Tree | string, props = {}) =>
  h('div', props, label, h('a', { address: '/item/1' }, h('img'), 'Enamel mug with a blue rim'));

test('a label counts only if it can be seen', () => {
  const unseen = [
    { box: { width: 1, height: 1 } },
    { box: { x: -9999 } },
    { decoration: { isInvisible: true } },
  ];
  const decoys = unseen.map((props) => tile(h('span', props, 'Sponsored')));
  expect(
    hiddenUnder('Mugs', h('div', {}, tile(h('span', {}, 'Sponsored'), { key }), ...decoys)),
  ).toEqual([key]);
});

test.each<[string, Tree]>([
  [
    'in pieces, some of them unseen',
    h(
      'span',
      {},
      ...['Spo', 'x', 'nso', 'x', 'red'].map((piece) =>
        h('i', { decoration: { isInvisible: piece === 'x' } }, piece),
      ),
    ),
  ],
  [
    'in pieces that are drawn in another order',
    h(
      'span',
      {},
      h('i', { box: { x: 160 } }, 'red'),
      h('i', { box: { x: 100 } }, 'Spo'),
      h('i', { box: { x: 130 } }, 'nso'),
    ),
  ],
  ['with joiners between its letters', h('span', {}, 'Spon\u200dsored · 2 h')],
  ['in another language', h('span', {}, 'Gesponsert')],
])('reads a label %s', (_name, label) => {
  expect(hiddenUnder('Mugs', h('div', {}, tile(''), tile(label, { key }), tile('')))).toEqual([
    key,
  ]);
});

test('an empty box goes for its size only if the site repeats it, and no script is to fill it', () => {
  const room = (count: number, names = '') =>
    hiddenUnder(
      'The tide',
      ...Array.from({ length: count }, () => [
        prose(2),
        prose(2),
        h('div', { key, names, box: { height: 250 } }),
      ]).flat(),
      prose(4),
    );
  expect(room(3)).toEqual([key, key, key]);
  expect(room(1)).toEqual([]);
  expect(room(3, 'chart')).toEqual([]);
});

test('what would be an ad elsewhere stays on a page that is about it', () => {
  const logo = h(
    'div',
    { key, names: 'sponsor-ad' },
    h('a', { address: 'https://firm.example/' }, h('img', { box: RECTANGLE })),
  );
  expect(hiddenUnder('The tide', prose(9), logo)).toEqual([key]);
  expect(hiddenUnder('Our sponsors', prose(9), logo)).toEqual([]);
  expect(hiddenUnder('The tide', prose(9), h('h2', {}, 'Preview'), logo)).toEqual([]);
});

test('a masthead stays when the ad beside it goes', () => {
  const logo = h('a', { address: '/' }, h('img', { box: { width: 300, height: 90 } }));
  const banner = foreignFrame({ key, box: { width: 728, height: 90 } });
  expect(hiddenAround(h('div', { names: 'header-ad' }, logo, banner))).toEqual([[key, 'ad']]);
});
