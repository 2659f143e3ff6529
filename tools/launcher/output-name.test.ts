import { expect, test } from 'vitest';
import { outputName } from './output-name';

test.each([
  ['https://user:secret@example.com/news/Story.html?id=1', 'example-com-news-story'],
  ['https://example.com/100%', 'example-com-100'],
  ['file:///pages/caf%C3%A9%20menu.html', 'café-menu'],
  ['file:///pages/---.html', 'page'],
  [`file:///${'a'.repeat(300)}.html`, 'a'.repeat(60)],
])('names %s', (url, name) => {
  expect(outputName(url, [])).toBe(name);
});

test('numbers a name that is taken', () => {
  expect(outputName('file:///b/index.html', ['index', 'index-2'])).toBe('index-3');
});
