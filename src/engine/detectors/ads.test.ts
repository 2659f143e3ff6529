import { expect, test } from 'vitest';
import { Trait } from '../snapshot/traits';
import { h, hiddenAround, prose, type Tree } from '../testing/tree';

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
