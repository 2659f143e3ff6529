import { expect, test } from 'vitest';
import { reasonToHide, saying, type Place } from '../testing/floating';
import { h, type Tree } from '../testing/tree';

test.each<[Place, string]>([
  ['corner', 'Somebody near you just bought Rain jacket|×'],
  ['corner', 'Marcus in Austin purchased the Trail Pack 12 min ago'],
  ['corner', '27 people are looking at this right now'],
  ['corner', 'Jonas aus Bremen hat gerade Wanderstiefel gekauft|×'],
  ['corner', '来自上海的王女士刚刚购买了保温杯'],
])('hides a %s that says "%s"', (place, wording) => {
  expect(reasonToHide(place, saying(wording))).toBe('socialProofWords');
});

test.each<[Place, string]>([
  ['corner', 'You just bought Linen apron.|×'],
  ['corner', 'Someone just bought your listing Oak chair'],
  ['corner', 'Purchased 2 days ago in Leeds: Walnut desk lamp|×'],
  ['corner', 'Maria from Finance booked Meeting Room 4 just now'],
  ['corner', '3 people are viewing this document'],
])('keeps a %s that says "%s"', (place, wording) => {
  expect(reasonToHide(place, saying(wording))).toBeUndefined();
});

test('hides one that is announced, but not from the seller', () => {
  const toast = saying('Anna from Leeds just bought Linen apron');
  expect(reasonToHide('corner', toast, { role: 'status' })).toBe('socialProofWords');
  expect(reasonToHide('corner', toast, { path: '/admin/home' })).toBeUndefined();
});

test('keeps one where the user is signed in, or there is nothing to read or buy', () => {
  const toast = saying('Rex from Ironhold just bought the Frost axe');
  const reasonWith = (sentences: number, ...beside: Tree[]) =>
    reasonToHide('corner', toast, { sentences, beside });
  expect(reasonWith(20, h('button', {}, 'Log out'))).toBeUndefined();
  expect(reasonWith(1)).toBeUndefined();
  expect(reasonWith(1, h('span', {}, '£24.00'))).toBe('socialProofWords');
});
