import { errorMessage } from '../../../common/error-message';
import type { PageContent } from '../store/page';
import { decodePage } from './decode-page';
import { CrawlStopped, PoliteClient, type Network } from './polite-client';
import { readRobots } from './robots';
import { linksInScope, MAX_DEPTH, MAX_LINKS_PER_PAGE, requestAddress, type Scope } from './scope';

export interface Progress {
  saved: number;
  failures: { url: string; cause: string }[];
  /** Found and not yet tried. At the end, what the cap or a stop left. */
  waiting: number;
  /** Found, and left out for lying too many links deep, or too far down a page's links. */
  tooDeep: number;
  pastLinkLimit: number;
  current: string | null;
  /** How long the site has asked Winnow to wait, in milliseconds. */
  backOff: number | null;
}

export interface ParsedPage {
  links: string[];
  /** Where its `meta` element sends the reader on to. */
  refresh: string | null;
  clean(): Promise<PageContent>;
}

export interface CrawlDependencies extends Network {
  signal: { aborted: boolean };
  parse(html: string, url: string): ParsedPage;
  save(page: PageContent): Promise<unknown>;
  onProgress(progress: Progress): void;
}

const HTML = /^\s*(?:text\/html|application\/xhtml\+xml|$)/i;
const NOT_A_PAGE =
  /\.(?:jpe?g|png|gif|webp|avif|svg|pdf|zip|gz|xz|bz2|7z|exe|dmg|iso|mp[34]|webm|docx?|xlsx?|pptx?)$/i;
const MAX_REFRESHES = 5;

/** Saves the pages under a prefix, breadth first. It throws only what ends the whole crawl. */
export async function crawl(scope: Scope, dependencies: CrawlDependencies): Promise<void> {
  const queue = [{ url: scope.start, depth: 0 }];
  const seen = new Set([scope.start]);
  const [tooDeep, pastLinkLimit] = [new Set<string>(), new Set<string>()];
  let progress: Progress = {
    saved: 0,
    failures: [],
    waiting: 1,
    tooDeep: 0,
    pastLinkLimit: 0,
    current: null,
    backOff: null,
  };
  function report(change: Partial<Progress>): void {
    const counts = {
      waiting: queue.length,
      tooDeep: tooDeep.size,
      pastLinkLimit: pastLinkLimit.size,
    };
    dependencies.onProgress((progress = { ...progress, ...counts, ...change }));
  }
  const client = new PoliteClient(dependencies, (backOff) => report({ backOff }));
  const isAllowed = await readRobots(client, scope.start);
  let requested = 0;

  /** False if it has been met before. */
  function take(url: string): boolean {
    tooDeep.delete(url);
    pastLinkLimit.delete(url);
    return !seen.has(url) && Boolean(seen.add(url));
  }

  function admitRedirect(next: string, depth: number): boolean {
    if (new URL(next).origin !== new URL(scope.start).origin)
      throw new Error(`It redirects off the site, to ${next.slice(0, 200)}.`);
    if (!isAllowed(next)) throw new Error(`It redirects to ${next}, which robots.txt forbids.`);
    if (depth > 0 && !next.startsWith(scope.prefix))
      throw new Error(`It redirects out of the section, to ${next}.`);
    return take(next);
  }

  /** `null` if it leads to a page that has been met before. */
  async function fetchPage(
    address: string,
    depth: number,
    refreshes = 0,
  ): Promise<(ParsedPage & { url: string }) | null> {
    const reply = await client.get(address, HTML, (next) => admitRedirect(next, depth));
    if (!reply) return null;
    const { url, status, contentType, body } = reply;
    if (status >= 400) {
      const where = url === address ? 'The site' : `It redirects to ${url}, where the site`;
      throw new Error(`${where} answered HTTP ${status}.`);
    }
    if (!HTML.test(contentType))
      throw new Error(`It is not an HTML page, but ${contentType.slice(0, 100)}.`);
    const page = dependencies.parse(decodePage(body, contentType), url);
    const next = page.refresh && requestAddress(page.refresh);
    if (!next || next === url) return { ...page, url };
    if (refreshes === MAX_REFRESHES) throw new Error('It redirects too many times.');
    return admitRedirect(next, depth) ? fetchPage(next, depth, refreshes + 1) : null;
  }

  function follow(links: string[], depth: number): void {
    const fresh = linksInScope(links, scope).filter((link) => !seen.has(link));
    fresh.forEach((url, place) => {
      if (depth === MAX_DEPTH) {
        if (!pastLinkLimit.has(url)) tooDeep.add(url);
      } else if (place >= MAX_LINKS_PER_PAGE) pastLinkLimit.add(url);
      else if (take(url)) queue.push({ url, depth: depth + 1 });
    });
  }

  async function visit(address: string, depth: number): Promise<void> {
    if (!isAllowed(address)) throw new Error('robots.txt forbids it.');
    if (NOT_A_PAGE.test(new URL(address).pathname)) throw new Error('It is not an HTML page.');
    requested++;
    const page = await fetchPage(address, depth);
    if (!page && depth === 0) throw new Error('It redirects in a loop.');
    if (!page) return;
    follow(page.links, depth);
    if (!page.url.startsWith(scope.prefix)) {
      // A first page that the user chose outside the prefix is there to give its links.
      if (page.url === address && queue.length > 0) return;
      const where = page.url === address ? 'It lies' : `It redirects to ${page.url},`;
      const links =
        queue.length > 0 ? 'so only its links were followed' : 'and links to nothing under it';
      throw new Error(`${where} outside the prefix, ${links}.`);
    }
    await dependencies.save(await page.clean()).catch((error: unknown) => {
      throw new CrawlStopped(errorMessage(error));
    });
    report({ saved: progress.saved + 1 });
  }

  for (let next; requested < scope.pageCap && (next = queue.shift());) {
    const { url, depth } = next;
    report({ current: url, backOff: null });
    try {
      await visit(url, depth);
    } catch (error) {
      // The page that was on its way is neither saved nor failed.
      if (dependencies.signal.aborted) return report({ waiting: queue.length + 1 });
      report({ failures: [...progress.failures, { url, cause: errorMessage(error) }] });
      if (error instanceof CrawlStopped) throw error;
    }
  }
  report({});
}
