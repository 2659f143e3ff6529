import { expect, test } from 'vitest';
import { decodePage } from './decode-page';

const latin1 = (text: string) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
const RUSSIAN =
  'это простой текст на русском языке, который нужно прочитать без объявления кодировки';
const in1251 = (text: string) =>
  Uint8Array.from(text, (letter) => letter.charCodeAt(0) - (letter > 'z' ? 0x350 : 0));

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
  ['a guess', in1251(RUSSIAN), 'text/html', RUSSIAN],
])('decodes by %s', (_, bytes, type, text) => {
  expect(decodePage(bytes, type)).toContain(text);
});
