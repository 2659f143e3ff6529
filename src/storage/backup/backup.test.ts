import { expect, test } from 'vitest';
import storedPictures from '../../engine/testing/pictures-v1.json';
import { parsePatterns } from '../pictures/pattern';
import type { Rule } from '../rules/rule';
import { parseSettings } from '../settings/settings';
import { backUp, parseBackup, restore, type Choices } from './backup';
import { decodeJson } from './decode';

const rule = (id: string): Rule => ({
  id,
  action: 'hide',
  steps: [
    {
      named: [`main > div.${id}`],
      position: 'main > div:nth-of-type(1)',
      kin: 'main > div',
      text: 1,
      shape: 0,
      length: 9,
    },
  ],
  label: 'Café 天気',
  created: 5,
});
const NOTHING: Choices = { settings: parseSettings({}), rules: {}, pictures: [] };
const CHOICES: Choices = {
  settings: parseSettings({
    level: 'focus',
    history: true,
    categories: { share: false },
    sites: {
      'a.example': { level: 'off', resume: 'calm', allowance: 2, categories: { ad: false } },
    },
  }),
  rules: { 'a.example': [rule('one')] },
  pictures: parsePatterns(storedPictures),
};
const TEXT = JSON.stringify(backUp(CHOICES), null, 2);
const open = (bytes: Uint8Array) => parseBackup(decodeJson(bytes));

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark and CRLF', Buffer.from(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`)],
  ['UTF-16LE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('a backup in %s restores whole', (_name, bytes) => {
  expect(restore(NOTHING, open(bytes))).toEqual(CHOICES);
});

test.each([
  [Buffer.from(' '), 'is empty'],
  [Buffer.from(TEXT, 'latin1'), 'not text in UTF-8'],
  [Buffer.from('{}', 'utf16le'), 'UTF-16 with a byte order mark'],
  [Buffer.from(TEXT.slice(0, 50)), 'not valid JSON'],
  [Buffer.from('null'), 'not a Winnow backup'],
  [Buffer.from(TEXT.replace('"version": 1', '"version": 2')), 'newer Winnow'],
  [Buffer.from(TEXT.replace('"focus"', '"loud"')), 'at settings.level'],
  [Buffer.from(TEXT.replace('div.one', 'div{}')), 'at rules.a.example.0.steps.0.named.0'],
])('bad file %# is refused with its cause', (bytes, cause) => {
  expect(() => open(bytes)).toThrow(cause);
});

test("a saved page's own declaration does not change how the file is read", () => {
  const html = '<meta charset=koi8-r>café';
  expect(decodeJson(Buffer.from(JSON.stringify(html)))).toBe(html);
});

test('restoring keeps what the file does not name, joins spellings of a site, and can be repeated', () => {
  const backup = parseBackup({
    ...backUp(NOTHING),
    settings: {
      sites: { 'https://B.example/x': { level: 'focus' }, 'www.b.example': { allowance: 1 } },
    },
    rules: { 'A.example:80': [rule('two')] },
  });
  const restored = restore(CHOICES, backup);
  expect(restored).toEqual({
    pictures: CHOICES.pictures,
    settings: {
      ...CHOICES.settings,
      sites: { ...CHOICES.settings.sites, 'b.example': { level: 'focus', allowance: 1 } },
    },
    rules: { 'a.example': [rule('one'), rule('two')] },
  });
  expect(restore(restored, backup)).toEqual(restored);
});

test('restoring keeps the categories and the fields of a site that the file does not name', () => {
  const settings = {
    categories: { nag: false },
    sites: { 'a.example': { level: 'focus', categories: { consent: false } } },
  };
  expect(restore(CHOICES, parseBackup({ ...backUp(NOTHING), settings })).settings).toEqual({
    ...CHOICES.settings,
    categories: { share: false, nag: false },
    sites: {
      'a.example': { level: 'focus', allowance: 2, categories: { ad: false, consent: false } },
    },
  });
});

test.each(['river-.blog.example', '-a.example', 'a..b', 'a,b.example', '[::1]', 'file:'])(
  "Winnow's own backup of the site %s restores",
  (site) => {
    const settings = parseSettings({ sites: { [site]: { level: 'off' } } });
    const own = { ...NOTHING, settings, rules: { [site]: [rule('one')] } };
    expect(restore(NOTHING, open(Buffer.from(JSON.stringify(backUp(own)))))).toEqual(own);
  },
);
