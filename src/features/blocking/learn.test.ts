import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { PageRequest } from '../../protocol/blocking-messages';
import { DAY } from '../../storage/site-record/limits';
import { nameOf, NO_SOURCES, parseSources, type Sources } from '../../storage/sources/sources';
import { blockedOf } from './blocked';
import { forget, learn, MAX_LEARNED, withoutUnused } from './learn';
import { partyOf, registrantOf, thirdPartyOf } from './third-party';

type Asked = Partial<PageRequest> & { url: string };

const parse = (asked: Asked, site = 'new.example') =>
  thirdPartyOf(
    { kind: 'script', place: null, at: Infinity, bytes: 0, ...asked },
    `https://${site}/`,
  );

function visit(sources: Sources, site: string, requests: Asked[], { now = 1, from = '' } = {}) {
  const visit = {
    site: registrantOf(site),
    referrer: registrantOf(from),
    domain: partyOf(site),
    now,
  };
  return learn(
    sources,
    requests.flatMap((asked) => parse(asked, site) ?? []),
    visit,
  );
}

const sites = (count: number) =>
  Array.from({ length: count }, (_, index) => `site${index}.example`);
const visitAll = (names: string[], requests: Asked[], start = NO_SOURCES) =>
  names.reduce((sources, site) => visit(sources, site, requests), start);
const isBlocked = (asked: Asked, sources = NO_SOURCES) =>
  blockedOf(parse(asked)!, sources, []) !== null;

const LOADER = { url: 'https://cdn.brightmop.example/t/loader.js' };
const FRAME: Asked = {
  url: 'https://serve.brightmop.example/c/1234',
  kind: 'frame',
  place: 'slot',
};

test.each<[string, PageRequest['kind'], boolean]>([
  ['https://ads.a.example/x.js', 'script', true],
  ['https://a.example/openrtb2/auction', 'data', true],
  ['https://a.example/x?sz=300x250', 'picture', true],
  ['https://a.example/ads/loader.js', 'script', true],
  ['https://classifieds-cdn.example/ads/bicycle.jpg', 'picture', false],
  ['https://images.ad.nl/front.jpg', 'picture', false],
  ['https://ad.a.example/x.js', 'script', true],
  ['https://smartadserver.example/x.js', 'script', true],
  ['https://uploadserver.a.example/x.js', 'script', false],
  ['https://ad-hoc.a.example/x.js', 'script', false],
  ['https://a.example/static.png?size=300x250', 'picture', false],
  ['https://a.example/plugins/vast/vast.js', 'script', false],
  ['https://ad.corp.example/connect?response_type=code', 'frame', false],
  ['https://a.example/downloads/heads.js?from=/pagead/', 'script', false],
  ['https://a.example/photo-300x250.jpg', 'picture', false],
  ['https://a.example/npm/prebid.js', 'script', false],
  ['https://a.example/recaptcha/api.js?adunit=1', 'script', false],
  ['https://player.a.example/video/1?adslot=1', 'frame', false],
  ['https://ads.a.example/style.css', 'asset', false],
])('%s as %s is blocked: %s', (url, kind, expected) => {
  expect(isBlocked({ url, kind })).toBe(expected);
});

test('parties are told apart by the public suffix list', () => {
  expect(parse({ url: 'https://ads.paper.co.uk/a.js' }, 'www.paper.co.uk')).toBeNull();
  expect(parse({ url: 'https://ads.other.co.uk/a.js' }, 'www.paper.co.uk')).not.toBeNull();
  expect(parse({ url: 'https://a.github.io/a.js' }, 'b.github.io')).not.toBeNull();
});

test('what feeds slots on three sites is learned with its script, and by path', () => {
  expect(visitAll(sites(2), [LOADER, FRAME]).learned).toEqual([]);
  const sources = visitAll(sites(3), [LOADER, FRAME]);
  expect([LOADER, FRAME].map((asked) => isBlocked(asked, sources))).toEqual([true, true]);
  expect(isBlocked({ url: 'https://serve.brightmop.example/comments.js' }, sources)).toBe(false);
  expect(parseSources(JSON.parse(JSON.stringify(sources)))).toEqual(sources);
  const rest = visit(forget(sources, 'serve.brightmop.example/c'), 'next.example', [FRAME]);
  expect(isBlocked(FRAME, rest)).toBe(false);
});

test('a domain is learned whole only if it has nothing but ads', () => {
  const ads = ['ads', 'rtb'].map((host) => ({ url: `https://${host}.portal.example/a.js` }));
  const other = { url: 'https://other.portal.example/w.js' };
  const sources = visitAll(sites(5), ads);
  expect(isBlocked(other, sources)).toBe(true);
  expect(
    isBlocked(other, visitAll(sites(5), [...ads, { url: 'https://www.portal.example/w.js' }])),
  ).toBe(false);
  expect(isBlocked(other, visitAll(sites(5), ads, visit(sources, 'portal.example', [])))).toBe(
    false,
  );
});

test('one owner cannot teach it, by any requests from any number of subdomains or by sending the user on', () => {
  const asked = fc.record({
    url: fc
      .tuple(
        fc.constantFrom('', 'ads.', 'cdn.'),
        fc.constantFrom('app.js', 'pagead/1', 'a/b?adunit=1'),
      )
      .map(([host, path]) => `https://${host}good.example/${path}`),
    place: fc.constantFrom('slot' as const, null),
  });
  fc.assert(
    fc.property(fc.array(asked, { minLength: 1 }), (requests) => {
      for (const owner of ['evil.example', 'github.io'])
        expect(
          visitAll(
            sites(8).map((_, at) => `s${at}.${owner}`),
            requests,
          ).learned,
        ).toEqual([]);
      const chain = sites(8).reduce(
        (sources, site, at) => visit(sources, site, requests, { from: `site${at - 1}.example` }),
        NO_SOURCES,
      );
      expect(chain.learned).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a source lasts for as long as pages ask for it, though it no longer shows', () => {
  let sources = visitAll(sites(3), [LOADER, FRAME]);
  for (let day = 10; day <= 400; day += 10)
    sources = withoutUnused(
      visit(sources, `day${day}.example`, [LOADER], { now: day * DAY }),
      30,
      day * DAY,
    );
  expect(sources.learned.map(nameOf)).toEqual(['cdn.brightmop.example/t/loader.js']);
});

test('at the limit, the source that was asked for least recently goes', () => {
  const learned = Array.from({ length: MAX_LEARNED }, (_, at) => ({
    host: `h${at}.example`,
    path: '',
    reason: 'fedSlots' as const,
    sites: 3,
    learnedAt: 0,
    lastUsed: 0,
  }));
  const last = { url: `https://h${MAX_LEARNED - 1}.example/a.js` };
  const names = visitAll(sites(3), [last, FRAME], { ...NO_SOURCES, learned }).learned.map(nameOf);
  expect(names).toHaveLength(MAX_LEARNED);
  expect(learned.map(nameOf).filter((name) => !names.includes(name))).toEqual([
    `h${MAX_LEARNED - 2}.example`,
  ]);
});

test('bytes are known only from an earlier load', () => {
  const ad = { url: 'https://ads.a.example/x.js?r=1' };
  expect(blockedOf(parse(ad)!, NO_SOURCES, [])?.bytes).toBeNull();
  const sources = visit(NO_SOURCES, 'a-site.example', [
    { url: 'https://ads.a.example/x.js?r=2', bytes: 900 },
  ]);
  expect(blockedOf(parse(ad)!, sources, [])?.bytes).toBe(900);
});
