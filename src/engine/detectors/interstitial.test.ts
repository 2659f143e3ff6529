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

const LAPTOP = { width: 1280, height: 800 };
const LARGE = { width: 3840, height: 2160 };
const CLOSE = h('button', {}, 'Close');
const COUNTDOWN = h('p', {}, 'The story opens in 15 seconds');

test.each([
  ['in the middle of a large window', LARGE, 920, COUNTDOWN, true],
  ['near the top', LAPTOP, 20, CLOSE, true],
  ['near the top of a large window', LARGE, 80, CLOSE, true],
  ['docked at the top', LARGE, 0, CLOSE, false],
  ['near the foot', LAPTOP, 460, CLOSE, false],
])('whether a box with an ad may have locked the page: %s', (_, viewport, y, part, locks) => {
  const box = { x: viewport.width / 2 - 170, y, width: 340, height: 320 };
  const context = pageOf([prose(8), h('div', { ...SCREEN, box }, ad(), part)]);
  context.layout.viewport = viewport;
  expect(judgeCalm(context).verdicts).toMatchObject([
    { node: context.nodeOf('screen'), policy: { locksPage: locks } },
  ]);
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
