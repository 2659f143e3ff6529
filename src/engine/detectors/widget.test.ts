import { expect, test } from 'vitest';
import { FIXED, h, hiddenAround, type Tree } from '../testing/tree';

const key = 'it';
const CORNER = { ...FIXED, box: { x: 960, y: 600, width: 300, height: 170 } };

test.each<[string, Tree, string]>([
  ['a chat bubble', h('div', { key, ...CORNER }, 'Chat with us'), 'floating'],
  ['a floating video', h('div', { key, ...CORNER }, h('video')), 'floating'],
])('hides %s', (_name, block, category) => {
  expect(hiddenAround(block)).toEqual([[key, category]]);
});

test.each<[string, Tree]>([
  ['a button that leads to the top', h('div', CORNER, 'Back to top')],
  ['a bar that offers help', h('div', { ...FIXED, box: { x: 0, width: 1280 } }, 'Need help?')],
])('keeps %s', (_name, block) => {
  expect(hiddenAround(block)).toEqual([]);
});
