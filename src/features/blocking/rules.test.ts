import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSettings } from '../../storage/settings/settings';
import type { Platform, Rule } from './rule';
import { dynamicRules, sessionRules } from './rules';

const FIREFOX: Platform = { isFirefox: true, hasTopDomains: false, ownHost: 'own' };
const CHROMIUM: Platform = { isFirefox: false, hasTopDomains: true, ownHost: 'own' };

const domainListsOf = (rules: Rule[]) =>
  rules.flatMap(({ condition }) =>
    Object.entries(condition).flatMap(([key, list]) =>
      key.endsWith('Domains') ? [list as string[]] : [],
    ),
  );

test('whatever the sites are called, every list of domains is one that browsers take', () => {
  const name = fc.oneof(
    fc.constantFrom(
      '127.0.0.1',
      '[::1]',
      'file:',
      'a.1',
      '1.2.3',
      'a..b',
      'A.example',
      'bü.de',
      '',
    ),
    fc.domain(),
    fc.string(),
  );
  const own = fc.record({
    level: fc.constantFrom('off', 'calm'),
    allowedHosts: fc.array(name, { maxLength: 2 }),
  });
  const sites = fc.dictionary(name, own, { maxKeys: 4 });
  const [level, platform] = [fc.constantFrom('off', 'calm'), fc.constantFrom(FIREFOX, CHROMIUM)];
  fc.assert(
    fc.property(sites, sites, name, level, platform, (stored, inPrivate, host, level, platform) => {
      const settings = parseSettings({ blocking: true, level, sites: stored });
      const privateSites = parseSettings({ sites: inPrivate }).sites;
      const learned = [
        { host, path: '', reason: 'fedSlots' as const, sites: 3, learnedAt: 0, lastUsed: 0 },
      ];
      const tabs = [{ id: 1, url: `http://${host}/`, incognito: true }];
      const rules = [
        ...dynamicRules(settings, platform),
        ...sessionRules({ settings, privateSites, learned, tabs }, platform),
      ];
      const lists = domainListsOf(rules);
      expect(lists).not.toContainEqual([]);
      for (const domain of new Set(lists.flat()))
        expect(new URL(`http://${domain}`).hostname).toBe(domain);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test.each([FIREFOX, CHROMIUM])(
  'a private choice changes only rules for private tabs',
  (platform) => {
    const state = {
      settings: parseSettings({ blocking: true }),
      learned: [],
      tabs: [1, 2].map((id) => ({ id, url: 'https://a.example/', incognito: id === 2 })),
    };
    expect(sessionRules({ ...state, privateSites: {} }, platform)).toEqual([]);
    const rules = sessionRules(
      { ...state, privateSites: { 'a.example': { blocking: false } } },
      platform,
    );
    expect(new Set(rules.map(({ condition }) => String(condition.tabIds)))).toEqual(new Set(['2']));
  },
);
