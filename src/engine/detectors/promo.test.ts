import { expect, test } from 'vitest';
import { FIXED, h, hiddenAround, type Tree } from '../testing/tree';

const key = 'it';

test.each<[string, Tree, string]>([
  [
    'a floating offer',
    h('div', { key, ...FIXED }, '20% off this week', h('a', { address: '/sale' }, 'See more')),
    'floating',
  ],
])('hides %s', (_name, block, category) => {
  expect(hiddenAround(block)).toEqual([[key, category]]);
});

test.each<[string, Tree]>([
  ['news of an order', h('div', FIXED, '10% discount applied', h('button', {}, 'Continue'))],
  ['a floating buy bar', h('div', FIXED, '20% off today', h('button', {}, 'Add to cart'))],
])('keeps %s', (_name, block) => {
  expect(hiddenAround(block)).toEqual([]);
});
