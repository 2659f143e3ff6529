import { expect, test } from 'vitest';
import { FIXED, h, hiddenAround, menu, type Tree } from '../testing/tree';

const key = 'it';

test.each<[string, Tree, string]>([
  [
    'a consent bar',
    h('div', { key, ...FIXED }, 'Diese Seite verwendet Cookies.', h('button', {}, 'Akzeptieren')),
    'consent',
  ],
])('hides %s', (_name, block, category) => {
  expect(hiddenAround(block)).toEqual([[key, category]]);
});

test.each<[string, Tree]>([
  [
    'a floating list of documents',
    h(
      'div',
      FIXED,
      menu({}, 'Cookies', 'Understanding caching', 'User Agreement', 'Sessions', 'Headers'),
    ),
  ],
  [
    'a floating menu',
    h('nav', FIXED, menu({}, 'Home', 'Cakes', 'Cookies', 'Newsletter', 'Subscribe')),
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
