import { expect, test } from 'vitest';
import { Trait } from '../snapshot/traits';
import { field, focusOn, items, link, paragraphs, TEASERS, TITLE } from '../testing/focus';
import { h, menu } from '../testing/tree';

const it = { key: 'it' };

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
