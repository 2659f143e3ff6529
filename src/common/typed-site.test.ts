import { expect, test } from 'vitest';
import { parseTypedSite } from './typed-site';

test.each([
  [' Example.COM ', 'example.com'],
  ['HTTP://www.example.com:8080/a?b#c', 'example.com'],
  ['example.com:8080/a', 'example.com'],
  ['example.com.', 'example.com'],
  ['river-.blog.example', 'river-.blog.example'],
  ['example.com/a/*', 'example.com'],
  ['Bücher.de', 'xn--bcher-kva.de'],
  ['localhost:3000', 'localhost'],
  ['[::1]:80', '[::1]'],
  ['file:///a.html', 'file:'],
])('%j is %s, also when read again', (typed, site) => {
  expect([parseTypedSite(typed), parseTypedSite(site)]).toEqual([site, site]);
});

test.each(['', 'two words', 'ftp://example.com', 'a..b', 'a,b', 'https://'])(
  '%j is refused',
  (typed) => {
    expect(() => parseTypedSite(typed)).toThrow('is not a site');
  },
);

test.each(['*.example.com', 'https://*.example.com/', '*://example.com', 'example.*'])(
  'the wildcard in %j is not dropped in silence',
  (typed) => {
    expect(() => parseTypedSite(typed)).toThrow('has a wildcard');
  },
);
