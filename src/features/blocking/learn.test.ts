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

const FRAME: Asked = {
  url: 'https://serve.brightmop.example/c?placement_id=7',
  kind: 'frame',
  place: 'slot',
};
const KINDS = ['script', 'frame', 'picture', 'data'] as const;

test.each<[string, PageRequest['kind']]>([
  ['https://a.example/pagead/conversion/1/?value=2', 'picture'],
  ['https://a.example/hb?gdpr_consent=CP1', 'data'],
  ['https://a.example/openrtb2/auction', 'data'],
  ['https://a.example/x?sz=300x250', 'frame'],
  ['https://adserver.a.example/banner.png', 'picture'],
  ['https://a.example/m?gdpr_consent=CP1', 'picture'],
  ['https://sync.a.example/m?us_privacy=1YNN', 'frame'],
])('%s as %s is blocked', (url, kind) => {
  expect(isBlocked({ url, kind })).toBe(true);
});

const ORDINARY = [
  'https://static.a.example/_next/static/chunks/pages/ads/%5Bid%5D-3f2a.js',
  'https://static.a.example/assets/ads.js',
  'https://ads.a.example/123/1.jpg',
  'https://ads.a.example/app.js',
  'https://api.a.example/auctions/7/bidder/42',
  'https://api.a.example/v1/user-sync',
  'https://api.a.example/ads?ad_id=3&ad_size=large&zone_id=2',
  'https://sync.a.example/showad/9',
  'https://res.a.example/image/upload/v9876/bridge',
  'https://hb.a.example/pixel/prebid-300x250.png',
  'https://store.a.example/bucket/report.html',
  'https://images.ad.nl/front.jpg',
  'https://uploadserver.a.example/x',
  'https://a.example/downloads/heads?from=/pagead/',
  'https://ad.corp.example/connect?response_type=code',
  'https://a.example/recaptcha/api?adunit=1',
  'https://player.a.example/video/1?adslot=1',
  'https://pubads.a.example/ssai/event/1/streams',
  'https://static.a.example/1.jpg?gdpr_consent=CP1',
  'https://static.a.example/photos/1?gdpr_consent=CP1',
  'https://static.a.example/1?w=600&us_privacy=1YNN',
  'https://res.a.example/img/cover?pub_id=12&w=600',
];

function havingLearned(url: string): Sources {
  const { hostname: host } = new URL(url);
  const source = { host, path: '', reason: 'fedSlots', sites: 5, learnedAt: 0, lastUsed: 0 };
  return parseSources({ ...NO_SOURCES, learned: [source] });
}

test.each([
  'https://api.a.example/ads/search?q=bike&gdpr_consent=CP1',
  'https://api.a.example/v1/sync?us_privacy=1---',
  'https://api.a.example/posters?sizes=300x250',
  'https://api.a.example/v2/config?ad_unit=preroll',
])('%s may be a site’s API, so only a learned source is refused it', (url) => {
  expect(isBlocked({ url, kind: 'data' })).toBe(false);
  expect(isBlocked({ url, kind: 'data' }, havingLearned(url))).toBe(true);
});

test.each([
  'https://api.a.example/v2/media/abc?ad_unit=preroll',
  'https://api.a.example/playback/v1/42?adunit=news',
])('a player’s metadata at %s loads, even from a learned source', (url) => {
  expect(isBlocked({ url, kind: 'data' }, havingLearned(url))).toBe(false);
});

test.each(ORDINARY)('%s loads, even from a learned source', (url) => {
  const sources = havingLearned(url);
  expect(KINDS.filter((kind) => isBlocked({ url, kind }, sources))).toEqual([]);
});

test.each([
  'https://cdn.a.example/prebid.js',
  'https://cdn.a.example/prebid/8?site=1',
  'https://pubads.a.example/tag/js/gpt.js',
  'https://pubads.a.example/pagead/managed/js/pubads_impl.js?cb=1',
  'https://c.a-adsystem.example/aax2/apstag.js',
  'https://adserver.a.example/sdk?adunit=1',
  'https://pagead2.a.example/pagead/js/adsbyacme.js?client=1',
  'https://pagead2.a.example/pagead/js/lib?v=2',
  'https://ads.a.example/tag.js',
])('the library %s loads, since the page may wait for it', (url) => {
  expect(isBlocked({ url }, visitAll(sites(5), [{ url, place: 'slot' }]))).toBe(false);
});

test('parties are told apart by the public suffix list', () => {
  expect(parse({ url: 'https://ads.paper.co.uk/a.js' }, 'www.paper.co.uk')).toBeNull();
  expect(parse({ url: 'https://ads.other.co.uk/a.js' }, 'www.paper.co.uk')).not.toBeNull();
  expect(parse({ url: 'https://a.github.io/a.js' }, 'b.github.io')).not.toBeNull();
});

test('a domain that feeds slots on three sites is learned, and only its ad calls are blocked', () => {
  expect(visitAll(sites(2), [FRAME]).learned).toEqual([]);
  expect(visitAll(sites(3), [{ ...FRAME, place: null }]).learned).toEqual([]);
  const sources = visitAll(sites(3), [FRAME]);
  const comments = { ...FRAME, url: 'https://serve.brightmop.example/c?thread=7' };
  expect([FRAME, comments].map((asked) => isBlocked(asked, sources))).toEqual([true, false]);
  expect(parseSources(JSON.parse(JSON.stringify(sources)))).toEqual(sources);
  const rest = visit(forget(sources, 'brightmop.example'), 'next.example', [FRAME]);
  expect(isBlocked(FRAME, rest)).toBe(false);
});

test.each(KINDS)('a shared host is not learned from a sponsor’s %s', (kind) => {
  const url = 'https://res.shared.example/upload/v1/sponsor-300x250';
  expect(visitAll(sites(8), [{ url, kind, place: 'slot' }]).learned).toEqual([]);
});

test('a domain is unlearned once it shows content, or the user opens it', () => {
  const sources = visitAll(sites(3), [FRAME]);
  const photo: Asked = {
    url: 'https://brightmop.example/1.jpg',
    kind: 'picture',
    place: 'content',
  };
  expect(visit(sources, 'next.example', [photo]).learned).toEqual([]);
  expect(visitAll(sites(5), [FRAME], visit(sources, 'brightmop.example', [])).learned).toEqual([]);
});

test('whatever any number of sites claim, an ordinary address loads', () => {
  const claim = fc.record({
    url: fc
      .tuple(fc.constantFrom(...ORDINARY), fc.constantFrom('', '?adunit=1', '/pagead/1'))
      .map((parts) => parts.join('')),
    kind: fc.constantFrom(...KINDS),
    place: fc.constantFrom('slot' as const, null),
  });
  fc.assert(
    fc.property(fc.array(claim, { minLength: 1 }), (claims) => {
      const sources = visitAll(sites(6), claims);
      for (const kind of KINDS)
        expect(ORDINARY.filter((url) => isBlocked({ url, kind }, sources))).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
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
    kind: fc.constantFrom(...KINDS),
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
  let sources = visitAll(sites(3), [FRAME]);
  for (let day = 10; day <= 400; day += 10)
    sources = withoutUnused(
      visit(sources, `day${day}.example`, [{ ...FRAME, place: null }], { now: day * DAY }),
      30,
      day * DAY,
    );
  expect(sources.learned.map(nameOf)).toEqual(['brightmop.example']);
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
  const last = { ...FRAME, url: `https://h${MAX_LEARNED - 1}.example/a?adunit=1` };
  const names = visitAll(sites(3), [last, FRAME], { ...NO_SOURCES, learned }).learned.map(nameOf);
  expect(names).toHaveLength(MAX_LEARNED);
  expect(learned.map(nameOf).filter((name) => !names.includes(name))).toEqual([
    `h${MAX_LEARNED - 2}.example`,
  ]);
});

test('bytes are known only from an earlier load', () => {
  const ad: Asked = { url: 'https://a.example/pagead/ads?r=1', kind: 'data' };
  expect(blockedOf(parse(ad)!, NO_SOURCES, [])?.bytes).toBeNull();
  const sources = visit(NO_SOURCES, 'a-site.example', [
    { ...ad, url: 'https://a.example/pagead/ads?r=2', bytes: 900 },
  ]);
  expect(blockedOf(parse(ad)!, sources, [])?.bytes).toBe(900);
});
