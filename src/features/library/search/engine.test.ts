import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { SavedPage } from '../store/page';
import { savedPage } from '../testing/saved-page';
import type { Result } from './collapse';
import { Engine } from './engine';
import { readParts, type Parts } from './parts';

function library(pages: Record<string, string | SavedPage>) {
  const engine = new Engine();
  for (const [id, page] of Object.entries(pages))
    engine.put(id, typeof page === 'string' ? savedPage(id, page) : page);
  return engine;
}

const ids = (results: Result[]) => results.map(({ entry }) => entry.summary.id);
const find = (engine: Engine, query: string) => ids(engine.search(query).related);
const filler = (seed: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${seed}${index}x`).join(' ');

describe('matching', () => {
  const engine = library({
    photo: 'Photography of the river at dawn',
    geo: 'The geography of a river delta',
    graph: 'A graph of the tide',
    cafe: 'Le Café de la Straße',
    split: '<b>Un</b>broken</p><p>next &#60;tag&#62;',
    tokyo: '東京都庁は新宿にあります。iPhoneで撮影',
    kyoto: '京都の寺',
    thai: 'แม่น้ำเจ้าพระยาไหลผ่านกรุงเทพ',
    hindi: 'नदी का पानी',
    korean: '서울에서 만나요',
  });

  test.each([
    ['river dawn', ['photo']],
    ['DAWN, river!', ['photo']],
    ['photo', ['photo']],
    ['river de', ['geo']],
    ['graph the', ['graph']],
    ['photo dawn', ['photo']],
    ['ge*', ['geo']],
    ['*lta', ['geo']],
    ['ography delta', ['geo']],
    ['cafe strasse', ['cafe']],
    ['unbroken next tag', ['split']],
    ['"river delta"', ['geo']],
    ['"delta river"', []],
    ['都庁', ['tokyo']],
    ['新宿 iphone', ['tokyo']],
    ['寺', ['kyoto']],
    ['เจ้าพระยา', ['thai']],
    ['पानी', ['hindi']],
    ['서울', ['korean']],
    ['***', []],
    ['constructor', []],
  ])('%s', (query, expected) => {
    expect(engine.search(query).suggestion).toBeNull();
    expect(find(engine, query)).toEqual(expected);
  });

  test.each([
    ['rivre dawn', 'river dawn', 'photo'],
    ['geografy', 'geography', 'geo'],
    ['rover deltta', 'river delta', 'geo'],
  ])('%s is respelt', (query, suggestion, id) => {
    expect(engine.search(query).suggestion).toBe(suggestion);
    expect(find(engine, query)).toEqual([id]);
  });
});

test('a slip that makes another known word is mended from its context', () => {
  const engine = library({ a: 'letters from the harbour', b: 'fill in the form' });
  expect(engine.search('letters form the harbour').suggestion).toBe('letters from the harbour');
});

test('a whole word beats a part, a title the text, and a phrase its scattered words', () => {
  expect(
    find(library({ part: 'cart cart carts carton', whole: `cart2 car ${filler('a', 40)}` }), 'car'),
  ).toEqual(['whole', 'part']);
  expect(
    find(
      library({ text: 'otter pups', title: savedPage('t', 'pups swim', { title: 'Otter' }) }),
      'otter',
    )[0],
  ).toBe('title');
  expect(
    find(
      library({ apart: 'sea of red, red and sea', phrase: 'across the red sea by boat' }),
      'red sea',
    )[0],
  ).toBe('phrase');
});

test('mirrors and versions collapse under the newest, and a deleted page is gone', () => {
  const text = `weir ${filler('w', 200)}`;
  const engine = library({
    old: savedPage('story', `${text} withdrawn`, { savedAt: 1 }),
    fresh: savedPage('story/?utm_source=x', `${text} added`, { savedAt: 3 }),
    mirror: savedPage('', `copied by someone else today ${text}`, {
      url: 'https://copy.example/',
      savedAt: 2,
    }),
    other: `weir ${filler('o', 300)}`,
  });
  const [first] = engine.search('weir').related;
  expect(find(engine, 'weir')).toEqual(['fresh', 'other']);
  expect(first.copies.map(({ id }) => id)).toEqual(['mirror', 'old']);
  expect(find(engine, 'withdrawn')).toEqual(['old']);
  engine.delete('old');
  expect(engine.search('withdrawn')).toMatchObject({ related: [], suggestion: null });
  expect(engine.size).toBe(3);
});

test('off-topic results fold, and a best match does not for being unique', () => {
  const pages: Record<string, string> = {};
  for (let index = 0; index < 12; index++) pages[`other${index}`] = filler(`n${index}`, 30);
  for (let index = 0; index < 4; index++)
    pages[`cat${index}`] = `jaguar jaguar jungle prey paws spots hunts ${filler(`c${index}`, 20)}`;
  pages.best = 'jaguar jaguar jaguar jaguar saloon engine';
  pages.aside = `jaguar ${filler('z', 200)}`;
  const { related, lessRelated, noiseFraction } = library(pages).search('jaguar');
  expect(ids(related)).toEqual(['best', 'cat0', 'cat1', 'cat2', 'cat3']);
  expect(ids(lessRelated)).toEqual(['aside']);
  expect(noiseFraction).toBeCloseTo(1 / 6);
});

test('a result stays if the query is its subject, or if it is like two others', () => {
  const pages: Record<string, string> = {};
  const often = (words: string) => `${words} `.repeat(4);
  for (let index = 0; index < 30; index++) pages[`other${index}`] = filler(`n${index}`, 30);
  for (let index = 0; index < 3; index++) {
    pages[`best${index}`] = `${'jaguar '.repeat(20)} ${filler(`b${index}`, 20)}`;
    pages[`zoo${index}`] = `jaguar ${often(filler('zoo', 40))} ${filler(`z${index}`, 300)}`;
  }
  pages.subject = `${often('jaguar')} ${filler('s', 400)}`;
  pages.mention = `jaguar ${often(filler('road', 40))} ${filler('m', 300)}`;
  const { related, lessRelated } = library(pages).search('jaguar');
  expect(ids(related)).toEqual(expect.arrayContaining(['subject', 'zoo0', 'zoo1', 'zoo2']));
  expect(ids(lessRelated)).toEqual(['mention']);
});

test('every page with all the words is shown once: as a result, a copy or less related', () => {
  const word = fc.constantFrom(...'ant bee cow dog elk fox gnu hen'.split(' '));
  fc.assert(
    fc.property(
      fc.array(fc.array(word, { maxLength: 40, size: 'max' }), { maxLength: 25, size: 'max' }),
      fc.array(word, { minLength: 1, maxLength: 3 }),
      (texts, query) => {
        const engine = library(Object.fromEntries(texts.map((text, id) => [id, text.join(' ')])));
        const { related, lessRelated, suggestion } = engine.search(query.join(' '));
        const shown = [...related, ...lessRelated].flatMap(({ entry, copies }) => [
          entry.summary,
          ...copies,
        ]);
        const wanted = texts.flatMap((text, id) =>
          query.every((own) => text.includes(own)) ? String(id) : [],
        );
        expect(suggestion === null ? shown.map(({ id }) => id).sort() : []).toEqual(wanted.sort());
      },
    ),
    { seed: 7, numRuns: 60 },
  );
});

describe('the stored index', () => {
  test('opens as the engine that wrote it, whatever came and went, and holds no deleted word', () => {
    const words = fc.array(fc.constantFrom('weir', 'ferry', 'tide', 'mud', 'c++', 'café'), {
      maxLength: 8,
    });
    const step = fc.record({
      id: fc.nat(90),
      words: fc.option(words, { freq: 3 }),
      stores: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.array(step, { size: 'large', maxLength: 300 }), (steps) => {
        const [engine, stored, present] = [new Engine(), new Map() as Parts, new Set<number>()];
        const store = () => engine.takeChanges().forEach((part, key) => stored.set(key, part));
        for (const { id, words, stores } of steps) {
          if (words)
            engine.put(
              String(id),
              savedPage('', `${words.join(' ')} own${id}x`, { url: `https://a.example/${id}` }),
            );
          else engine.delete(String(id));
          present[words ? 'add' : 'delete'](id);
          if (stores) store();
        }
        store();
        const contents = readParts(stored);
        expect(contents.terms.filter((term) => term.startsWith('own')).sort()).toEqual(
          [...present].map((id) => `own${id}x`).sort(),
        );
        const opened = new Engine(contents);
        const scores = (own: Engine, query: string) => {
          const { related, lessRelated } = own.search(query);
          return Object.fromEntries(
            [...related, ...lessRelated].map(({ entry, score }) => [entry.summary.id, score]),
          );
        };
        for (const query of ['weir', 'ferry tid', 'c++', ''])
          expect(scores(opened, query)).toEqual(scores(engine, query));
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});

test('"C++" and "C#" are words of their own', () => {
  const engine = library({
    plus: 'We write C++17.',
    sharp: 'We write C#, too',
    plain: 'Vitamin C and page#part',
  });
  expect(['C++', 'c#', 'c', 'part'].map((query) => find(engine, query))).toEqual([
    ['plus'],
    ['sharp'],
    ['plain'],
    ['plain'],
  ]);
});

test('a run of five million letters is indexed like any page', () => {
  const engine = library({ han: '中文'.repeat(2_500_000), other: 'The ferry' });
  expect([find(engine, '中文'), find(engine, 'ferry')]).toEqual([['han'], ['other']]);
}, 60_000);
