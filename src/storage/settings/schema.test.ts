import * as v from 'valibot';
import { expect, test } from 'vitest';
import { changeSettings } from './change';
import { SettingsChangeSchema, StoredSettingsSchema } from './schema';
import { parseSettings, SETTINGS } from './settings';

const defaults = parseSettings(undefined);

test.each(Object.keys(SETTINGS) as (keyof typeof SETTINGS)[])(
  '%s is checked in files and messages, and takes its default in storage',
  (key) => {
    const [right, wrong] = [{ [key]: defaults[key] }, { [key]: 'nonsense' }];
    expect([right, wrong].map((values) => v.is(StoredSettingsSchema, values))).toEqual([
      true,
      false,
    ]);
    expect(
      [right, wrong].map((values) => v.is(SettingsChangeSchema, { kind: 'set', values })),
    ).toEqual([true, false]);
    expect(parseSettings(wrong)).toEqual(defaults);
  },
);

test('a change sets what it names and no more', () => {
  const change = v.parse(SettingsChangeSchema, { kind: 'set', values: { history: true } });
  expect(changeSettings(parseSettings({ level: 'focus' }), change)).toEqual({
    ...defaults,
    level: 'focus',
    history: true,
  });
  expect(v.is(SettingsChangeSchema, { kind: 'set', values: { sites: {} } })).toBe(false);
});
