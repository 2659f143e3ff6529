import { expect, onTestFinished, test, vi } from 'vitest';
import { savedPage } from '../testing/saved-page';
import { crawl, type Progress } from './crawl';
import type { Reply } from './polite-client';
import { parseScope } from './scope';

const ORIGIN = 'https://site.example';
const to = (location: string) => ({ status: 302, location });
type Answer = Partial<Reply> & { text?: string };

/** A page is its links, separated by spaces. A list of answers is given in turn. Time is simulated. */
async function run(site: Record<string, string | Answer | Answer[]>, pageCap = 1000) {
  const [paths, times, saved] = [[] as string[], [] as number[], [] as string[]];
  let [now, progress] = [0, undefined as Progress | undefined];
  const signal = { aborted: false };
  const error = await crawl(parseScope(`${ORIGIN}/d/`, '/d/', pageCap), {
    signal,
    now: () => now,
    sleep: async (milliseconds) => void (now += milliseconds),
    async request(url) {
      const path = url.replace(ORIGIN, '');
      signal.aborted = path.endsWith('cancel');
      if (signal.aborted) throw new Error('Cancelled.');
      paths.push(path);
      times.push(now);
      const own = site[path] ?? { status: 404 };
      const answer =
        typeof own === 'string' ? { text: own } : Array.isArray(own) ? own.shift()! : own;
      const body = new TextEncoder().encode(answer.text);
      return {
        status: 200,
        contentType: 'text/html',
        retryAfter: null,
        location: null,
        body,
        ...answer,
      };
    },
    parse: (html, url) => ({
      links: html.split(' ').map((link) => new URL(link, url).href),
      refresh: html.startsWith('refresh=') ? new URL(html.slice(8), url).href : null,
      clean: async () => savedPage('', '', { url }),
    }),
    save: async ({ url }) => void saved.push(url.replace(ORIGIN, '')),
    onProgress: (latest) => (progress = latest),
  }).catch((thrown: Error) => thrown.message);
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  const failures = Object.fromEntries(
    progress?.failures.map(({ url, cause }) => [url.replace(ORIGIN, ''), cause]) ?? [],
  );
  return { paths, gaps, saved, failures, error, waiting: progress?.waiting, progress };
}

test('it takes each page under the prefix once, three links deep, a second apart', async () => {
  const { paths, gaps, saved } = await run({
    '/d/':
      '1 1#part /blog https://site.example.evil.example/d/ http://site.example/d/9 mailto:a@b.example',
    '/d/1': '2 ./',
    '/d/2': '3',
    '/d/3': '4',
  });
  expect(saved).toEqual(['/d/', '/d/1', '/d/2', '/d/3']);
  expect(paths).toEqual(['/robots.txt', ...saved]);
  expect(gaps).toEqual([1000, 1000, 1000, 1000]);
});

test('it keeps to 300 links a page and to the page cap', async () => {
  const site = { '/d/': Array.from({ length: 400 }, (_, index) => index).join(' ') };
  expect((await run(site)).paths).toHaveLength(302);
  expect(await run(site, 3)).toMatchObject({
    paths: ['/robots.txt', '/d/', '/d/0', '/d/1'],
    waiting: 298,
  });
});

test('it obeys robots.txt, and stops if that cannot be read', async () => {
  const robots = 'User-agent: *\nDisallow: /d/no\nAllow: /d/not-this\nCrawl-delay: 3';
  expect(
    await run({ '/robots.txt': robots, '/d/': 'no not-this', '/d/not-this': '' }),
  ).toMatchObject({
    paths: ['/robots.txt', '/d/', '/d/not-this'],
    gaps: [3000, 3000],
    progress: { backOff: 3000 },
    failures: { '/d/no': 'robots.txt forbids it.' },
  });
  expect(await run({ '/robots.txt': { status: 500 } })).toMatchObject({
    paths: ['/robots.txt'],
    error: expect.stringContaining('HTTP 500'),
  });
});

test('a redirect is held to every rule that a link is', async () => {
  const { paths, saved, failures } = await run({
    '/robots.txt': 'User-agent: *\nDisallow: /d/secret',
    '/d/': 'moved again away out hidden loop',
    '/d/moved': to('new'),
    '/d/again': to('new'),
    '/d/new': '',
    '/d/away': to('https://other.example/d/'),
    '/d/out': to('/login'),
    '/d/hidden': to('secret'),
    '/d/loop': to('loop'),
  });
  expect(saved).toEqual(['/d/', '/d/new']);
  expect(paths.filter((path) => /other|login|secret|new/.test(path))).toEqual(['/d/new']);
  expect(Object.values(failures).join(' ')).toMatch(
    /off the site.*out of the section.*robots.*loop/,
  );
});

test('it backs off on 429, for as long as it is asked to', async () => {
  const busy = { status: 429 };
  expect(await run({ '/d/': [busy, { ...busy, retryAfter: '30' }, busy, {}] })).toMatchObject({
    gaps: [1000, 2000, 30_000, 8000],
    saved: ['/d/'],
  });
  expect(await run({ '/d/': 'busy next', '/d/busy': busy, '/d/next': '' })).toMatchObject({
    gaps: [1000, 1000, 2000, 4000, 8000, 16_000],
    failures: { '/d/busy': 'The site answered HTTP 429.' },
  });
  expect((await run({ '/d/': { ...busy, retryAfter: '86400' } })).error).toMatch(
    /over five minutes/,
  );
});

test.each([
  ['ftp://site.example/', '/', 'http or https'],
  [ORIGIN, 'https://other.example/', 'must start with https://site.example/'],
  [ORIGIN, 'docs', 'must start with'],
])('a bad scope is refused: %s %s', (start, prefix, cause) => {
  expect(() => parseScope(start, prefix, 1)).toThrow(cause);
});

test('it says what each limit, and a cancel, left out', async () => {
  const deep = { '/d/': '1', '/d/1': '2', '/d/2': '3', '/d/3': '4 5 1' };
  expect((await run(deep)).progress).toMatchObject({ saved: 4, waiting: 0, tooDeep: 2 });
  const wide = { '/d/': Array.from({ length: 305 }, (_, index) => index).join(' '), '/d/0': '304' };
  expect((await run(wide)).progress).toMatchObject({ pastLinkLimit: 4 });
  const cancelled = await run({ '/d/': '1 cancel 2', '/d/1': '' });
  expect(cancelled.progress).toMatchObject({ saved: 2, waiting: 2, failures: [] });
});

test('a first page that redirects out of the prefix says so, and a refresh is a redirect', async () => {
  expect((await run({ '/d/': to('/login'), '/login': '' })).failures['/d/']).toMatch(
    /redirects to .*login, outside the prefix/,
  );
  expect((await run({ '/d/': to('/gone') })).failures['/d/']).toMatch(/redirects to .*gone.*404/);
  expect(
    await run({ '/d/': 'old out', '/d/old': 'refresh=new', '/d/new': '', '/d/out': 'refresh=/x' }),
  ).toMatchObject({
    saved: ['/d/', '/d/new'],
    failures: { '/d/out': expect.stringContaining('out of the section') },
  });
});

test('robots.txt is read as RFC 9309 says', async () => {
  const rules =
    'User-agent: Winnow\nSitemap: /map.xml\nUser-agent: Other\nDisallow: /d/%7Ea\nDisallow: /d/b\nDisallow: /d/é\nDisallow: /d/x%2A\nDisallow: /d/y%2Fz';
  const links = ['~a', '%62', '%c3%a9', 'x*', 'xy', 'y/z'];
  const { paths } = await run({
    '/robots.txt': to('https://static.example/robots.txt'),
    'https://static.example/robots.txt': rules,
    '/d/': links.join(' '),
  });
  expect(paths.slice(3)).toEqual(['/d/xy', '/d/y/z']);
  expect((await run({ '/robots.txt': to('/robots.txt'), '/d/': '' })).saved).toEqual(['/d/']);
});

test.each([
  'Thu, 01 Jan 1970 00:01:01 GMT',
  'Thursday, 01-Jan-70 00:01:01 GMT',
  'Thu Jan  1 00:01:01 1970',
])('it waits until %s, in any time zone', async (retryAfter) => {
  vi.stubEnv('TZ', 'Asia/Tokyo');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await run({ '/d/': [{ status: 429, retryAfter }, {}] })).gaps).toEqual([1000, 60_000]);
});
