import { expect, test } from 'vitest';
import { textOf } from '../snapshot/snapshot';
import { h, menu, prose, pageOf } from '../testing/tree';
import { findLeftovers } from './leftovers';

test('menus, button links and small forms are left out, and links in the text are not', () => {
  const { page } = pageOf([
    h(
      'article',
      {},
      h('nav', {}, menu({}, 'Home')),
      prose(9),
      h('p', {}, 'Read ', h('a', { names: 'btn' }, 'the survey'), ' first.'),
      h('p', {}, h('a', {}, 'The full tables')),
      h('div', { names: 'cta-row' }, h('a', {}, 'Book a call')),
      h('form', {}, 'Your address', h('input', { purpose: 'type=email' })),
    ),
  ]);
  expect(findLeftovers(page, [], false).map((node) => textOf(page, node, 99))).toEqual([
    'Home',
    'Book a call',
    'Your address',
  ]);
});
