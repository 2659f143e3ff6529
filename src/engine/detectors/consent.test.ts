import { expect, test } from 'vitest';
import { FIXED, h, hiddenAround, judgeCalm, menu, pageOf, prose, type Tree } from '../testing/tree';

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

test.each([
  ['The tide', [key]],
  ['Cookie policy', []],
  ['Privacy policy', []],
])('a wide consent box in the middle of a page headed "%s"', (heading, hidden) => {
  const box = h(
    'div',
    { key, names: 'cookie-settings', box: { x: 0, width: 1280 } },
    h('p', {}, 'We use cookies to count visits, and you can withdraw your consent at any time.'),
    h('button', {}, 'Accept all'),
  );
  const after = Array.from({ length: 6 }, () => prose(4));
  const context = pageOf([h('h1', {}, heading), prose(20), box, ...after]);
  expect(context.keysOf(judgeCalm(context).verdicts)).toEqual(hidden);
});
