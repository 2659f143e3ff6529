import { expect, test } from 'vitest';
import { FIXED, h, hiddenAround, type Tree } from '../testing/tree';

const key = 'it';

test.each<[string, Tree, string]>([
  [
    'a newsletter nag',
    h('div', { key, ...FIXED }, 'Get our newsletter', h('input', { purpose: ' type=email' })),
    'nag',
  ],
  [
    'a prompt to install an app',
    h('div', { key, ...FIXED }, 'Read on in the app', h('button', {}, 'Get the app')),
    'nag',
  ],
])('hides %s', (_name, block, category) => {
  expect(hiddenAround(block)).toEqual([[key, category]]);
});

test.each<[string, Tree]>([
  [
    'a paywall notice',
    h(
      'div',
      FIXED,
      'Subscribe to continue reading. Includes our newsletter.',
      h('button', {}, 'Subscribe'),
    ),
  ],
  ['a prompt to approve a login', h('div', FIXED, 'Open the app to approve this sign-in')],
])('keeps %s', (_name, block) => {
  expect(hiddenAround(block)).toEqual([]);
});
