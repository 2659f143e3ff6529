import { expect, test } from 'vitest';
import { savedPage } from '../testing/saved-page';
import { parseArchive, writeArchives } from './archive';

const read = (files: string[][]) =>
  files.flatMap((lines) => parseArchive(JSON.parse(lines.join(''))));

test('a library comes back whole, from one file or several', () => {
  const pages = ['a', 'b', 'c'].map((name) => savedPage(name, `"${name}"\n`));
  expect(read(writeArchives(pages))).toEqual(pages);
  expect(writeArchives(pages, 350)).toHaveLength(2);
  expect(read(writeArchives(pages, 350))).toEqual(pages);
  expect(read(writeArchives([]))).toEqual([]);
});

test('version 1 opens', () => {
  const page = `{"url":"https://a.example/","title":"A","genre":"forum","isNews":false,"language":"en",
    "html":"<p>a</p>","pictures":[{"url":"https://a.example/a.png","caption":"An a"}],"savedAt":5}`;
  expect(
    parseArchive(JSON.parse(`{"format":"winnow-library","version":1,"pages":[${page}]}`)),
  ).toEqual([JSON.parse(page)]);
});

test.each([
  [{ format: 'winnow-backup' }, 'not a Winnow library'],
  [{ version: 2 }, 'newer Winnow'],
  [
    { pages: [savedPage('a', ''), savedPage('b', '', { url: 'javascript:alert(1)' })] },
    'pages.1.url',
  ],
  [{ pages: [savedPage('a', '', { savedAt: 1e20 })] }, 'pages.0.savedAt'],
  [
    { pages: [savedPage('a', '', { title: 'a'.repeat(401) })] },
    'title, which is over its length limit of 400',
  ],
])('a bad file is refused with its cause', (change, cause) => {
  expect(() =>
    parseArchive({ format: 'winnow-library', version: 1, pages: [], ...change }),
  ).toThrow(cause);
});
