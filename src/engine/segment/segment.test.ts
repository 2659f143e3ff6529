import { expect, test } from 'vitest';
import { h, menu, prose, pageOf } from '../testing/tree';
import { regionOf } from './region';
import { segment } from './structure';

test('a leaf is a block with its inline markup', () => {
  const { page } = pageOf([
    h('p', {}, 'One ', h('a', {}, 'two three'), ' four.'),
    h('div', {}, h('span', {}, 'Alone'), h('p', {}, '潮水涨上来')),
  ]);
  const { leaves } = segment(page);
  expect(leaves.node.map((node) => page.tag[node])).toEqual(['p', 'span', 'p']);
  expect(leaves.words).toEqual([4, 1, 3]);
  expect(leaves.linkWords).toEqual([2, 0, 0]);
});

test('splitting stops at coherent parts', () => {
  const { page, nodeOf } = pageOf([
    h(
      'div',
      { key: 'both' },
      h('div', { key: 'text' }, prose(2), prose(2)),
      menu({ key: 'menu' }, ...'abcdefghijklmnopqrst'.split('')),
    ),
  ]);
  const { blockOf } = segment(page);
  expect(blockOf[nodeOf('text') + 1]).toBe(nodeOf('text'));
  expect(blockOf[nodeOf('menu') + 2]).toBe(nodeOf('menu'));
});

test("the best data region is a thread's posts, not its longer menu", () => {
  const post = () => h('div', {}, h('b', {}, 'name'), prose(1));
  const { page, nodeOf } = pageOf([
    menu({ key: 'menu' }, ...'abcdefgh'.split('')),
    h('div', { key: 'thread' }, post(), post(), post()),
  ]);
  const { repetition } = segment(page);
  expect(repetition.bestRegion).toBe(nodeOf('thread'));
  expect(repetition.records[nodeOf('menu')]).toBe(8);
});

test.each([
  [{ x: 0, y: 0, width: 1200, height: 120 }, 'top'],
  [{ x: 0, y: 2500, width: 1200, height: 500 }, 'bottom'],
  [{ x: 0, y: 100, width: 200, height: 300 }, 'left'],
  [{ x: 900, y: 800, width: 300, height: 250 }, 'right'],
  [{ x: 900, y: 120, width: 300, height: 250 }, 'right'],
  [{ x: 900, y: 20, width: 300, height: 90 }, 'top'],
  [{ x: 250, y: 900, width: 700, height: 90 }, 'centre'],
])('%o lies in the region %s', (box, region) => {
  expect(regionOf(box, { width: 1200, height: 3000 }, 'other')).toBe(region);
});

test('a column of a narrow page lies to its side in a large window too', () => {
  const regionAt = (x: number) =>
    regionOf({ x, y: 800, width: 300, height: 600 }, { width: 2560, height: 3000 }, 'other');
  expect([730, 1130, 1530].map(regionAt)).toEqual(['left', 'centre', 'right']);
});
