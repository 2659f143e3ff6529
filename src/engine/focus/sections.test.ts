import { expect, test } from 'vitest';
import { paragraphs } from '../testing/focus';
import { h, pageOf, type Tree } from '../testing/tree';
import { findSplitSections } from './sections';

function lostHeadings(keys: string[], ...head: Tree[]) {
  const { page, nodeOf } = pageOf([h('section', {}, ...head, ...paragraphs(2))]);
  const lost = findSplitSections(page, keys.map(nodeOf)).lostHeadings;
  return keys.filter((key) => lost.includes(nodeOf(key)));
}

test('a heading comes back with the byline under it', () => {
  const head = [h('h4', { key: 'title' }, 'The tide'), h('h5', { key: 'byline' }, 'by Orrin')];
  expect(lostHeadings(['title', 'byline'], ...head)).toEqual(['title', 'byline']);
});

test('a heading comes back with the button that folds its section', () => {
  const bar = h('div', { key: 'bar' }, h('h3', {}, 'Education'), h('button', {}, 'Toggle'));
  expect(lostHeadings(['bar'], bar)).toEqual(['bar']);
});
