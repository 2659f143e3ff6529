import { expect, test } from 'vitest';
import { h, hiddenAround, judgeCalm, pageOf, prose, type Tree } from '../testing/tree';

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

test('a box with an ad is a screen in the middle of a large window too', () => {
  const box = { x: 1750, y: 920, width: 340, height: 320 };
  const context = pageOf([
    prose(8),
    h('div', { ...SCREEN, box }, ad(), h('button', {}, 'Skip ad')),
  ]);
  context.layout.viewport = { width: 3840, height: 2160 };
  expect(judgeCalm(context).verdicts).toMatchObject([
    { node: context.nodeOf('screen'), policy: { locksPage: true } },
  ]);
});

test.each<[string, Tree]>([
  ['a result', h('h2', {}, 'Twelve birds named')],
  ['a file', h('a', { address: '/tides.pdf' }, 'Download')],
  ['a code', h('code', {}, 'TERN15')],
  ['a way to go on playing', h('button', {}, 'Next round')],
  ['a background picture', h('div', { role: 'img', box: { width: 800, height: 500 } })],
])('a dialog with %s loses only its ad', (_, part) => {
  expect(hiddenAround(h('div', SCREEN, part, ad()))).toEqual([['ad', 'ad']]);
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
