import { expect, test } from 'vitest';
import { h, prose, sceneOf } from '../testing/tree';
import { countParts, joinParts, partOf } from './parts';

const { page } = sceneOf([h('main', {}, ...Array.from({ length: 9000 }, () => prose(1)))]);
const parts = Array.from({ length: countParts(page) }, (_, index) => partOf(page, index));

test('a large snapshot travels in parts and arrives whole, without what was derived from it', () => {
  const joined = joinParts(JSON.parse(JSON.stringify(parts)));
  expect(parts.length).toBe(3);
  expect(joined).not.toHaveProperty('words');
  for (const [column, values] of Object.entries(joined))
    expect(values).toEqual(page[column as keyof typeof joined]);
});

test('parts that make no tree are refused', () => {
  expect(() => joinParts(parts.slice(0, 2))).toThrow('not a tree');
});
