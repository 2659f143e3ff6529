import { describe, expect, test } from 'vitest';
import { field, focusOn, items, link, paragraphs, TEASERS, TITLE } from '../testing/focus';
import { h, menu, type Tree } from '../testing/tree';

const it = { key: 'it' };

const PLACES = {
  inside: (block: Tree) => [h('article', {}, TITLE, ...paragraphs(5), block, ...paragraphs(5))],
  last: (block: Tree) => [h('article', {}, TITLE, ...paragraphs(10), block)],
  above: (block: Tree) => [block, h('article', {}, TITLE, ...paragraphs(10))],
  after: (block: Tree) => [h('article', {}, TITLE, ...paragraphs(10)), block],
};
type Case = [name: string, place: keyof typeof PLACES, block: Tree];

function fateAt(place: keyof typeof PLACES, block: Tree, meta = {}) {
  const { fateOf } = focusOn([h('main', {}, ...PLACES[place](block))], meta);
  expect(fateOf('menu')).toBe('gone');
  return fateOf('it');
}

describe('in an article', () => {
  test.each<Case>([
    [
      'a warning in an aside',
      'inside',
      h('aside', it, h('b', {}, 'Mind'), h('p', {}, 'Soft mud.')),
    ],
    ['a path through menus', 'inside', h('div', { ...it, names: 'menu' }, 'File > Print')],
    [
      'a note in the margin',
      'inside',
      h('aside', it, h('sup', {}, '1'), link('The parish record')),
    ],
    [
      'links that a sentence introduces',
      'inside',
      h(
        'div',
        it,
        h(
          'p',
          {},
          'The wardens have published their counts for each of the three marshes, and you can download them here:',
        ),
        menu({}, 'North', 'Mid', 'South'),
      ),
    ],
    [
      'a set of tabs',
      'inside',
      h(
        'div',
        it,
        menu({ names: 'nav', role: 'tablist' }, 'Spring', 'Neap', 'Surge'),
        h('div', { role: 'tabpanel' }, 'Highest in March.'),
      ),
    ],
    [
      'a gallery',
      'inside',
      h(
        'div',
        it,
        h('img', { box: { width: 640, height: 400 } }),
        h('div', { names: 'nav' }, h('button', {}, 'Back'), '1 / 9', h('button', {}, 'Next')),
      ),
    ],
    ['a form', 'inside', h('form', it, field('Species'), field('Count'), h('button', {}, 'Send'))],
    [
      'a short last section',
      'last',
      h(
        'div',
        it,
        h('h2', {}, 'To bring'),
        h('ul', {}, ...items('Boots', 'A flask', link('A map'))),
      ),
    ],
    ['a correction', 'last', h('footer', it, 'Correction: we gave the wrong height.')],
    ['a download', 'last', h('p', it, link('The full report on the count', '/count.pdf'))],
    ['a button that unfolds the text', 'last', h('button', it, 'Mehr')],
    [
      'the way to the next part',
      'last',
      h('nav', it, 'Part 1 of 2', link('The years of the great flood', '/story?page=2')),
    ],
    [
      'a recipe with linked ingredients',
      'after',
      h(
        'div',
        it,
        h('div', {}, 'Serves 4'),
        h('h3', {}, 'Zutaten'),
        menu({}, 'Mehl', 'Salz', 'Eier'),
        h('h3', {}, 'Zubereitung'),
        h('ol', {}, ...items('Rühren.', 'Backen.')),
      ),
    ],
    [
      'a nameless notice',
      'above',
      h(
        'div',
        it,
        'These tide tables were withdrawn last year, and must no longer be used to plan a crossing.',
      ),
    ],
    [
      'a lead picture',
      'above',
      h('div', { ...it, names: 'header' }, h('img', { box: { width: 1200, height: 500 } })),
    ],
    [
      'an answer that is named as a comment',
      'after',
      h(
        'div',
        { ...it, names: 'comment suggestedAnswer' },
        link('Orrin'),
        h('div', {}, 'At dusk.'),
      ),
    ],
    [
      'a list of references on the same site',
      'last',
      h('section', it, h('h2', {}, 'References'), menu({}, ...TEASERS)),
    ],
    [
      'a gallery of thumbnails',
      'after',
      h(
        'section',
        it,
        h('h2', {}, 'Gallery'),
        ...[1, 2, 3].map((n) =>
          h('a', { address: `/${n}.jpg` }, h('img', { box: { width: 150, height: 100 } })),
        ),
      ),
    ],
    [
      'a map with an address',
      'after',
      h(
        'section',
        it,
        h('div', { names: 'leaflet-container', box: { y: 900, width: 700, height: 400 } }),
        h('p', {}, '4 Quay Street, Marsby'),
      ),
    ],
    [
      'a list of documents',
      'last',
      h('ul', it, ...items(...[1, 2, 3, 4].map((n) => link(`Order no. ${n}`, `/${n}.pdf`)))),
    ],
    [
      'fields with a long list to choose from, in no form element',
      'inside',
      h(
        'div',
        it,
        field('Name'),
        h('div', {}, h('select', {}, ...TEASERS.flatMap((text) => Array(9).fill(text + ' ')))),
        h('button', {}, 'Send'),
      ),
    ],
  ])('%s stays whole', (_, place, block) => {
    expect(fateAt(place, block)).toBe('whole');
  });

  test.each<Case>([
    [
      'a box of related links',
      'inside',
      h('aside', it, h('h3', {}, 'Read more'), menu({}, ...TEASERS)),
    ],
    [
      'a heading over teasers',
      'last',
      h('div', it, h('h2', {}, 'The tide in other stories'), menu({}, ...TEASERS)),
    ],
    [
      'a form for comments',
      'after',
      h(
        'form',
        it,
        h('h3', {}, 'Leave a reply'),
        field('Name'),
        field('Email'),
        field('Comment'),
        h('button', {}, 'Post'),
      ),
    ],
  ])('%s goes whole', (_, place, block) => {
    expect(fateAt(place, block)).toBe('gone');
  });

  test('a recipe with no headings is found by what the page declares', () => {
    const lines = ['sea purslane', 'brown butter', 'a little lemon'];
    const card = h('div', { ...it, names: 'sidebar' }, h('ul', {}, ...items(...lines)));
    const linkedData = ['{ broken', JSON.stringify({ '@type': 'Recipe', recipeIngredient: lines })];
    expect(fateAt('after', card)).toBe('gone');
    expect(fateAt('after', card, { linkedData })).toBe('whole');
  });
});

test.each([
  ['Selected publications', 'whole'],
  ['More stories', 'gone'],
])('a list of titles under "%s" is %s', (heading, fate) => {
  const list = h('ul', it, ...items(...TEASERS.map((title) => link(title))));
  const { fateOf } = focusOn([h('main', {}, TITLE, ...paragraphs(6), h('h2', {}, heading), list)]);
  expect(fateOf('it')).toBe(fate);
});
