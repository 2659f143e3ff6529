import { expect, test } from 'vitest';
import { decodePage } from './decode-page';

const latin1 = (text: string) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

test.each([
  ['the header', latin1('\x93\x8c\x8b\x9e'), 'text/html; charset="Shift_JIS"', '東京'],
  ['a meta element', latin1('<meta charset=gb2312>\xd6\xd0\xce\xc4'), 'text/html', '中文'],
  [
    'a meta element, past a wrong label',
    latin1('<meta charset=latin1>caf\xe9'),
    'text/html; charset=x',
    'café',
  ],
  [
    'a byte order mark over the header',
    latin1('\xef\xbb\xbfcaf\xc3\xa9'),
    'text/html; charset=koi8-r',
    'café',
  ],
  [
    'a late meta element',
    latin1(`<!--${' '.repeat(3000)}--><meta charset=koi8-r>\xc4\xc1`),
    'text/html',
    'да',
  ],
  ['valid UTF-8', latin1('caf\xc3\xa9'), '', 'café'],
])('decodes by %s', (_, bytes, type, text) => {
  expect(decodePage(bytes, type)).toContain(text);
});

test.each([
  ['declares nothing and is not UTF-8', latin1('caf\xe9'), 'text/html', /declares no encoding/],
  ['declares a retired encoding', latin1('a'), 'text/html; charset=iso-2022-kr', /do not read/],
])('a page that %s is refused with the cause', (_, bytes, type, cause) => {
  expect(() => decodePage(bytes, type)).toThrow(cause);
});

test('a stray byte does not cost a page that declares its encoding', () => {
  expect(decodePage(latin1('caf\xc3\xa9 \xff'), 'text/html; charset=utf-8')).toBe('café \uFFFD');
});
