import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseQuery } from './query';
import { mark, snippetOf } from './snippet';

const wordsOf = (query: string) => parseQuery(query).words;

test('a snippet is cut where the words stand together', () => {
  const padding = 'nothing here at all. '.repeat(30);
  const pieces = snippetOf(
    `The weir. ${padding}Silt fills the old Weir. ${padding}`,
    wordsOf('old weir'),
  );
  expect(pieces).toEqual([
    expect.stringMatching(/^….*Silt fills the $/),
    'old Weir',
    expect.stringMatching(/…$/),
  ]);
  expect(pieces.join('').length).toBeLessThan(300);
});

test('marks follow accents, parts of words and unspaced scripts', () => {
  expect(mark('Un café: photography', wordsOf('cafe photo'))).toEqual([
    'Un ',
    'café',
    ': ',
    'photography',
    '',
  ]);
  expect(mark('これは東京都庁です', wordsOf('東京都'))).toEqual(['これは', '東京都', '庁です']);
});

test('marking never changes the text', () => {
  const text = fc.string({
    unit: fc.constantFrom(...Array.from('ab é東京𠮷น้<😀ｶﾞ')),
    maxLength: 30,
  });
  fc.assert(
    fc.property(text, text, (page, query) => mark(page, wordsOf(query)).join('') === page),
    { seed: 7, numRuns: 500 },
  );
});
