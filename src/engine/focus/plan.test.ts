import { describe, expect, test } from 'vitest';
import { Trait } from '../snapshot/traits';
import { focusOn, link, paragraphs } from '../testing/focus';
import { h, menu, type Tree } from '../testing/tree';

const it = { key: 'it' };
const TITLE = h('h1', {}, 'The tide');
const items = (...texts: (string | Tree)[]) => texts.map((text) => h('li', {}, text));
const field = (label: string) =>
  h('p', {}, h('label', {}, label, h('input', { purpose: ' type=text' })));
const TEASERS = [
  'Ten walks for a wet weekend',
  'Who owns the sea wall now',
  'A year of terns in pictures',
];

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

test("what is named as comments stays under a thread's opener, and goes under a story", () => {
  const comment = (text: string) =>
    h('li', { names: 'comment' }, link('Orrin'), h('p', {}, text), h('button', {}, 'Reply'));
  const fateAtAddress = (url: string) =>
    focusOn(
      [
        h('article', {}, TITLE, ...paragraphs(7)),
        h('ol', { ...it, names: 'comments' }, ...TEASERS.map(comment)),
      ],
      { url, type: 'article' },
    ).fateOf('it');
  expect(fateAtAddress('https://birds.example/community/the-tide')).toBe('whole');
  expect(fateAtAddress('https://birds.example/news/the-tide')).toBe('gone');
});

test('an editor that opens the page keeps its toolbar', () => {
  const toolbar = h(
    'div',
    { ...it, names: 'toolbar' },
    h('button', {}, 'Run'),
    h('button', {}, 'Format'),
  );
  const files = h('aside', { key: 'files' }, menu({}, 'main.py', 'tides.py'));
  const editor = h('div', { traits: Trait.Editable, box: { y: 120 } }, 'print(high_water)');
  const { fateOf } = focusOn([
    h('div', {}, toolbar, h('div', {}, files, editor), h('article', {}, TITLE, ...paragraphs(14))),
  ]);
  expect(['it', 'files', 'menu'].map(fateOf)).toEqual(['whole', 'whole', 'gone']);
});

test.each([
  ['Selected publications', 'whole'],
  ['More stories', 'gone'],
])('a list of titles under "%s" is %s', (heading, fate) => {
  const list = h('ul', it, ...items(...TEASERS.map((title) => link(title))));
  const { fateOf } = focusOn([h('main', {}, TITLE, ...paragraphs(6), h('h2', {}, heading), list)]);
  expect(fateOf('it')).toBe(fate);
});

test('a job keeps its Apply button, its form and the address in its sidebar', () => {
  const { fateOf } = focusOn(
    [
      h(
        'main',
        {},
        h('div', {}, h('h1', {}, 'Marsh warden'), ...paragraphs(3)),
        h(
          'aside',
          {},
          h('address', { key: 'address' }, '4 Quay Street, Marsby'),
          h('a', { key: 'apply', address: '/a' }, 'Apply now'),
        ),
        h(
          'form',
          { key: 'form' },
          ...['Name', 'Phone', 'Last post'].map(field),
          h('button', {}, 'Send'),
        ),
      ),
    ],
    { title: 'Marsh warden', linkedData: ['{"@type":"JobPosting"}'] },
  );
  expect(['menu', 'address', 'apply', 'form'].map(fateOf)).toEqual([
    'gone',
    'whole',
    'whole',
    'whole',
  ]);
});

test("a person's page keeps the facts in its side column, and not the teasers", () => {
  const { fateOf } = focusOn([
    h('main', {}, TITLE, ...paragraphs(3)),
    h(
      'aside',
      {},
      h(
        'div',
        it,
        h('p', {}, 'Tel. 0221 123456'),
        h('h3', {}, 'Education'),
        h('p', {}, 'Leeds, 2004'),
      ),
      h('div', { key: 'teasers' }, h('h3', {}, 'Read more'), menu({}, ...TEASERS)),
    ),
  ]);
  expect(['it', 'teasers'].map(fateOf)).toEqual(['whole', 'gone']);
});

test('a name that is no heading stays, with the phone beside it', () => {
  const { fateOf } = focusOn(
    [
      h(
        'div',
        { names: 'bio-header' },
        h('div', { key: 'name' }, 'Orrin T. Hale'),
        menu({}, 'Wetlands', 'Marsby'),
        h('a', { key: 'phone', address: 'tel:0221123456' }, '0221 123456'),
      ),
      h('div', {}, ...paragraphs(8)),
    ],
    { title: 'Orrin Hale | The Estuary Trust' },
  );
  expect(['menu', 'name', 'phone'].map(fateOf)).toEqual(['gone', 'whole', 'whole']);
});

test('a subtitle with a year in it is no byline', () => {
  const subtitle = h('h2', it, 'Why the wall that was built in 1953 is failing');
  const header = h('header', {}, TITLE, link('7'), subtitle, menu({}, 'Orrin Hale', 'Coasts'));
  expect(focusOn([h('article', {}, header, ...paragraphs(10))]).fateOf('it')).toBe('whole');
});

test('a profile keeps its name where that is a lesser heading, and the trail above has it too', () => {
  const { fateOf } = focusOn(
    [
      h('ol', { names: 'breadcrumb' }, ...items(link('People'), 'Ada Marsh')),
      h('section', { names: 'header' }, h('h2', it, 'Ada Marsh'), menu({}, 'Mail', 'Print')),
      h('main', {}, ...paragraphs(10)),
    ],
    { title: 'Ada Marsh | The Estuary Trust and its Wardens' },
  );
  expect([fateOf('menu'), fateOf('it')]).toEqual(['gone', 'whole']);
});
