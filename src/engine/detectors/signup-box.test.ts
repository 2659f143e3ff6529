import { expect, test } from 'vitest';
import { h, hiddenAround, hiddenUnder } from '../testing/tree';

const key = 'it';
const box = (heading: string, pitch: string, button: string) =>
  h(
    'div',
    { key },
    h('h3', {}, heading),
    h('p', {}, pitch),
    h('form', {}, h('input', { purpose: ' type=email' }), h('button', {}, button)),
  );
const NEWSLETTER = box('Tide Lines', 'Our newsletter, each week in your inbox.', 'Subscribe');

test.each([
  NEWSLETTER,
  box('Bleiben Sie informiert', 'Unser Newsletter kommt jeden Morgen.', 'Abonnieren'),
  box('Le journal des marées', 'Recevez notre newsletter chaque semaine.', 'Je m’inscris'),
])('hides a newsletter box in the text, with its pitch (%#)', (block) => {
  expect(hiddenAround(block)).toEqual([[key, 'nag']]);
});

test.each([
  ['Sold out', 'We will write when it is back in stock.', 'Notify me'],
  ['Welcome back', 'We will send you a link.', 'Sign in'],
  ['Subscribe to keep reading', 'You also get our daily newsletter.', 'Subscribe'],
])('keeps "%s"', (...texts) => {
  expect(hiddenAround(box(...texts))).toEqual([]);
});

test("keeps the box on the newsletter's own page", () => {
  expect(hiddenUnder('Newsletter', NEWSLETTER)).toEqual([]);
});
