import { expect, test } from 'vitest';
import { h, hiddenAround, hiddenUnder, type Tree } from '../testing/tree';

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
  [
    'buttons that only their labels explain',
    h(
      'div',
      { key },
      ...['Share on Facebook', 'Auf X teilen', 'Copy link'].map((label) => h('button', { label })),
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
  [
    'an endpoint named "share"',
    h('div', { names: 'opblock-share' }, h('button', {}, 'POST /share')),
  ],
  [
    'a table of contents that names networks',
    h(
      'ul',
      {},
      ...['Budget', 'Twitter', 'LinkedIn', 'Reddit'].map((name) =>
        h('li', {}, h('a', { address: `#${name}` }, name)),
      ),
    ),
  ],
])('keeps %s', (_name, block) => {
  expect(hiddenAround(block)).toEqual([]);
});

test('the facts beside a share bar stay', () => {
  const bar = h(
    'div',
    { key },
    'Share:',
    ...['Facebook', 'LinkedIn'].map((name) => h('button', { label: `Share on ${name}` })),
  );
  const facts = h('dl', {}, h('dt', {}, 'Office'), h('dd', {}, 'Marsby, on the north quay'));
  expect(hiddenAround(h('aside', {}, bar, facts))).toEqual([[key, 'share']]);
});

test('links to profiles are the content of a contact page', () => {
  const links = h(
    'div',
    { key },
    ...['Instagram', 'Facebook', 'LinkedIn'].map((name) =>
      h('a', { address: `https://www.${name.toLowerCase()}.com/tide`, label: name }),
    ),
  );
  expect(hiddenAround(links)).toEqual([[key, 'share']]);
  expect(hiddenUnder('Contact', links)).toEqual([]);
});
