import { expect, test } from 'vitest';
import { analyse } from '../signals/page';
import { textOf } from '../snapshot/snapshot';
import { h, pageOf } from '../testing/tree';
import { withPictureText } from './picture-text';

test('a picture of text gets its words, and every other text keeps its place', () => {
  const { page } = pageOf([
    h('div', {}, 'one', h('img'), 'two', h('img'), h('b', {}, 'three')),
    h('img'),
    h('p', {}, 'four'),
  ]);
  const [first, second, third] = page.tag.flatMap((tag, node) => (tag === 'img' ? node : []));
  const weighed = analyse(
    withPictureText(page, [
      [first, 30],
      [second, 0],
      [third, 50],
      [0, 99],
      [999, 99],
    ]),
  );
  expect([first, second, third, 0].map((node) => weighed.words[node])).toEqual([30, 0, 50, 84]);
  expect(textOf(weighed, page.parent[first], 999)).toBe(
    `one ${textOf(weighed, first, 999)} two three`,
  );
  expect(textOf(weighed, page.tag.indexOf('p'), 999)).toBe('four');
  expect(page.runs).toHaveLength(4);
});
