import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS } from '../../common/level';
import { siteOf } from '../../common/site';
import { changeSettings } from './change';
import { levelFor, parseSettings } from './settings';

const site = 'news.example';

test('a level alone is valid, and the rest takes defaults', () => {
  expect(parseSettings({ level: 'focus' })).toEqual({
    version: 1,
    level: 'focus',
    policy: 'lru',
    unusedDays: 30,
    history: false,
    answerPrompts: false,
    blocking: false,
    modalNotice: true,
    categories: {},
    sites: {},
  });
});

test("a site's allowance outlasts changes of its level", () => {
  const site = 'a.example';
  let settings = changeSettings(parseSettings({}), { kind: 'allowance', site, allowance: 2 });
  settings = changeSettings(settings, { kind: 'toggle-cleaning', site });
  settings = changeSettings(settings, { kind: 'site-level', site, level: null });
  expect(settings.sites).toEqual({ [site]: { allowance: 2 } });
  expect(changeSettings(settings, { kind: 'allowance', site, allowance: 0 }).sites).toEqual({});
});

test('any stored value gives usable settings', () => {
  fc.assert(
    fc.property(fc.anything(), fc.anything(), (level, own) => {
      expect(LEVELS).toContain(levelFor(parseSettings({ level, sites: { [site]: own } }), site));
    }),
    { seed: 1 },
  );
});

test("a newer release's fields survive a change", () => {
  const stored = { version: 2, theme: 'dark', sites: { [site]: { allowance: 2 } } };
  expect(changeSettings(parseSettings(stored), { kind: 'toggle-focus', site })).toMatchObject({
    ...stored,
    sites: { [site]: { allowance: 2, level: 'focus' } },
  });
});

test.each(LEVELS)('the switch returns to the level that it left, with default %s', (level) => {
  const focused = parseSettings({ level, sites: { [site]: { level: 'focus' } } });
  const off = changeSettings(focused, { kind: 'toggle-cleaning', site });
  expect([levelFor(off, site), levelFor(off, 'other.example')]).toEqual(['off', level]);
  expect(levelFor(changeSettings(off, { kind: 'toggle-cleaning', site }), site)).toBe('focus');
});

test('a site named like a built-in property is an ordinary site', () => {
  expect(
    levelFor(
      changeSettings(parseSettings({}), { kind: 'toggle-cleaning', site: '__proto__' }),
      '__proto__',
    ),
  ).toBe('off');
  expect(levelFor(parseSettings({}), 'constructor')).toBe('calm');
});

test('a site is a host without www, port or path', () => {
  expect(
    ['https://WWW.News.example:8443/a?b', 'file:///a.html', 'about:blank', 'nonsense'].map(siteOf),
  ).toEqual([site, 'file:', null, null]);
});
