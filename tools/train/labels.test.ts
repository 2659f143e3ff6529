import { expect, test } from 'vitest';
import { scoreTokens, tokenise } from '../data/score';
import { labelLeaves } from './labels';

test('a heading is content where it stands, not in the table of contents', () => {
  const leaves = [
    'Home',
    'How tides work',
    'About',
    'Help',
    'Shop',
    'Cart',
    'How tides work',
    'The moon pulls the sea.',
    'Note',
  ];
  expect(
    labelLeaves(leaves.map(tokenise), tokenise('How tides work. The moon pulls the sea. Note')),
  ).toEqual([0, 0, 0, 0, 0, 0, 1, 1, 1]);
});

test('the score counts repeated words, and unspaced scripts by character', () => {
  expect(tokenise('Tide_1 潮水 приЛИВ')).toEqual(['tide_1', '潮', '水', 'прилив']);
  expect(scoreTokens(['a', 'a', 'b', 'c'], ['a', 'b'])).toEqual({
    precision: 0.5,
    recall: 1,
    f1: 2 / 3,
  });
});
