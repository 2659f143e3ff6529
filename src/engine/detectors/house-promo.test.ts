import { expect, test } from 'vitest';
import { h, hiddenAround, hiddenUnder, type Tree } from '../testing/tree';

const key = 'it';
const box = (pitch: string, action: string, ...more: Tree[]) =>
  h(
    'div',
    { key, decoration: { isBoxed: true } },
    h('div', {}, pitch),
    h('a', { address: '/go' }, action),
    ...more,
  );
const APPEAL = box('Support our journalism, which has no rich owner.', 'Donate');
const OFFER = ['Every oilskin is 20% off until Sunday night.', 'Shop now'] as const;

test.each<[string, Tree]>([
  ['an appeal', APPEAL],
  ['an app', box('The tides are quicker to read on your phone.', 'Get the app')],
  ['an offer that can be closed', box(...OFFER, h('button', {}, '×'))],
])('hides %s', (_name, block) => {
  expect(hiddenAround(block)).toEqual([[key, 'nag']]);
});

test.each<[string, Tree]>([
  ["a shop's offer", box(...OFFER)],
  ["a pitch about the reader's own app", box('Get your app live in a minute.', 'Deploy')],
  ['a paywall', box('Subscribe to continue reading, with unlimited access.', 'Subscribe now')],
  [
    'a sentence',
    h(
      'p',
      {},
      'Anyone who wants to help the crew of the lifeboat can ',
      h('a', { address: '/go' }, 'donate'),
      ' at the inn.',
    ),
  ],
])('keeps %s', (_name, block) => {
  expect(hiddenAround(block)).toEqual([]);
});

test('keeps the appeal on a page for giving', () => {
  expect(hiddenUnder('Support us', APPEAL)).toEqual([]);
});
