import { expect, test } from 'vitest';
import { h, hiddenAround, type Tree } from '../testing/tree';

const SCREEN = {
  key: 'screen',
  paint: { position: 'fixed', zIndex: 999 },
  box: { x: 0, y: 0, width: 1280, height: 800 },
};
const SIZE = { box: { width: 300, height: 250 } };
const ad = (): Tree =>
  h(
    'div',
    { key: 'ad', ...SIZE },
    h('small', {}, 'Advertisement'),
    h('iframe', { address: 'https://ads.example/7', ...SIZE }),
  );

test('a screen that holds only an ad and a countdown goes whole', () => {
  const screen = h('div', SCREEN, h('p', {}, 'The story opens in 15 seconds'), ad());
  expect(hiddenAround(screen)).toEqual([['screen', 'ad']]);
});

test('a gallery loses only its ad', () => {
  const gallery = h(
    'div',
    SCREEN,
    h('img', { address: '/a.jpg' }),
    h('p', {}, 'The pass in May'),
    ad(),
  );
  expect(hiddenAround(gallery)).toEqual([['ad', 'ad']]);
});
