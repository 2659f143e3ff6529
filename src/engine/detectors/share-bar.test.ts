import { expect, test } from 'vitest';
import { h, hiddenAround, type Tree } from '../testing/tree';

const key = 'it';

test.each<[string, Tree, string]>([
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
    'social logins',
    h(
      'div',
      { names: 'social' },
      h('button', {}, 'Continue with Facebook'),
      h('button', {}, 'Continue with LinkedIn'),
    ),
  ],
])('keeps %s', (_name, block) => {
  expect(hiddenAround(block)).toEqual([]);
});
