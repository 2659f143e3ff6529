// oxlint-disable-next-line no-restricted-imports -- The test reads the folder, to find a file that the index lacks.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as index from './languages';

type Language = Record<string, Record<string, string[]>>;

const COVERED = 'en de fr es pt it nl pl ru ja zh ar hi'.split(' ');
/** The answerer's sections, and keys that only tell what a click asked for or that suit some grammars. */
const OPTIONAL =
  /^(?:buttons|questions|switches)\.|^controls\.(?:\w+_TOPIC|BUSY|OWN_JOB|ADD_TO_BASKET)$|AFTER_PAYER/;

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const languages = new Map(
  readdirSync(new URL('languages', import.meta.url))
    .filter((file) => file.endsWith('.json'))
    .map((file) => [file.replace('.json', ''), JSON.parse(read(`languages/${file}`)) as Language]),
);
// Each section is joined by the module of its name.
const KEYS = Object.keys(index).flatMap((section) =>
  [...read(`${section}.ts`).matchAll(/\bany\('(\w+)'\)/g)].map(([, key]) => `${section}.${key}`),
);

function listsOf(code: string) {
  return Object.entries(languages.get(code) ?? {}).flatMap(([section, lists]) =>
    Object.entries(lists).map(([key, patterns]) => ({ key: `${section}.${key}`, patterns })),
  );
}

test.each(COVERED)('%s has every key that the guards and Focus use', (code) => {
  const own = listsOf(code).flatMap(({ key, patterns }) => (patterns.length > 0 ? key : []));
  expect(KEYS.filter((key) => !OPTIONAL.test(key) && !own.includes(key))).toEqual([]);
});

test.each([...languages.keys()])('%s has known keys and sound patterns', (code) => {
  for (const { key, patterns } of listsOf(code)) {
    expect(KEYS).toContain(key);
    // The `u` flag is the stricter syntax.
    const faulty = patterns.filter(
      (pattern) => new RegExp(pattern, 'u').test('') || /(?<!\\|\\p\{)\p{Lu}/u.test(pattern),
    );
    expect(faulty, `${key} should be in lower case, and match something`).toEqual([]);
  }
});

test('the index is up to date: run tools/phrases/index-languages.ts', () => {
  const listed: Record<string, readonly unknown[]> = { ...index };
  for (const language of languages.values()) {
    for (const [section, lists] of Object.entries(language))
      expect(listed[section]).toContainEqual(lists);
  }
});
