import { expect, test } from 'vitest';
import { Trait } from '../snapshot/traits';
import { FIXED, h, hiddenAround, menu, prose, type Tree } from '../testing/tree';

const RECTANGLE = { width: 300, height: 250 };
const key = 'it';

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
  [
    'a consent bar',
    h('div', { key, ...FIXED }, 'Diese Seite verwendet Cookies.', h('button', {}, 'Akzeptieren')),
    'consent',
  ],
  [
    'a newsletter nag',
    h('div', { key, ...FIXED }, 'Get our newsletter', h('input', { purpose: ' type=email' })),
    'nag',
  ],
  [
    'a row of share links',
    h(
      'div',
      { key },
      h('a', { address: 'https://www.facebook.com/sharer/sharer.php?u=1' }),
      h('a', { address: 'https://x.com/intent/tweet?url=1' }),
    ),
    'share',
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
    'a floating list of documents',
    h(
      'div',
      FIXED,
      menu({}, 'Cookies', 'Understanding caching', 'User Agreement', 'Sessions', 'Headers'),
    ),
  ],
  ['news of an order', h('div', FIXED, '10% discount applied', h('button', {}, 'Continue'))],
  ['ad bait', h('div', { names: 'adsbox ad', box: { x: -9999, width: 1, height: 1 } })],
  [
    'a paywall notice',
    h(
      'div',
      FIXED,
      'Subscribe to continue reading. Includes our newsletter.',
      h('button', {}, 'Subscribe'),
    ),
  ],
  [
    'a floating menu',
    h('nav', FIXED, menu({}, 'Home', 'Cakes', 'Cookies', 'Newsletter', 'Subscribe')),
  ],
  ['a floating buy bar', h('div', FIXED, '20% off today', h('button', {}, 'Add to cart'))],
  [
    'social logins',
    h(
      'div',
      { names: 'social' },
      h('button', {}, 'Continue with Facebook'),
      h('button', {}, 'Continue with LinkedIn'),
    ),
  ],
  [
    'a login dialog',
    h(
      'div',
      FIXED,
      'We use cookies to keep you signed in.',
      h('input', { purpose: ' type=password' }),
      h('button', {}, 'OK'),
    ),
  ],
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
