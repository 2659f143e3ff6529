import { errorMessage } from '../../../common/error-message';
import type { PageContent } from '../store/page';
import { decodePage } from './decode-page';
import { CrawlStopped, PoliteClient, type Network } from './polite-client';
import { readRobots } from './robots';
import { linksInScope, MAX_DEPTH, type Scope } from './scope';

export interface Progress {
  saved: number;
  failures: { url: string; cause: string }[];
  /** Found and not yet tried. At the end, what the cap or a stop left. */
  waiting: number;
  current: string | null;
  /** How long the site has asked Winnow to wait, in milliseconds. */
  backOff: number | null;
}

export interface CrawlDependencies extends Network {
  signal: { aborted: boolean };
  parse(html: string, url: string): { links: string[]; clean(): Promise<PageContent> };
  save(page: PageContent): Promise<unknown>;
  onProgress(progress: Progress): void;
}

const HTML = /^\s*(?:text\/html|application\/xhtml\+xml|$)/i;
const NOT_A_PAGE =
  /\.(?:jpe?g|png|gif|webp|avif|svg|pdf|zip|gz|xz|bz2|7z|exe|dmg|iso|mp[34]|webm|docx?|xlsx?|pptx?)$/i;

/** Saves the pages under a prefix, breadth first. It throws only what ends the whole crawl. */
export async function crawl(scope: Scope, dependencies: CrawlDependencies): Promise<void> {
  const queue = [{ url: scope.start, depth: 0 }];
  const seen = new Set([scope.start]);
  let progress: Progress = { saved: 0, failures: [], waiting: 1, current: null, backOff: null };
  const report = (change: Partial<Progress>): void =>
    dependencies.onProgress((progress = { ...progress, waiting: queue.length, ...change }));
  const client = new PoliteClient(dependencies, (backOff) => report({ backOff }));
  const isAllowed = await readRobots(client, scope.start);
  let requested = 0;

  async function visit(address: string, depth: number): Promise<void> {
    if (!isAllowed(address)) throw new Error('robots.txt forbids it.');
    if (NOT_A_PAGE.test(new URL(address).pathname)) throw new Error('It is not an HTML page.');
    requested++;
    const reply = await client.get(address, HTML, (next) => {
      if (!isAllowed(next)) throw new Error(`It redirects to ${next}, which robots.txt forbids.`);
      if (depth > 0 && !next.startsWith(scope.prefix))
        throw new Error(`It redirects out of the section, to ${next}.`);
      return !seen.has(next) && Boolean(seen.add(next));
    });
    if (!reply) return;
    const { url, status, contentType, body } = reply;
    if (status >= 400) throw new Error(`The site answered HTTP ${status}.`);
    if (!HTML.test(contentType))
      throw new Error(`It is not an HTML page, but ${contentType.slice(0, 100)}.`);
    const page = dependencies.parse(decodePage(body, contentType), url);
    for (const link of depth < MAX_DEPTH ? linksInScope(page.links, scope) : []) {
      if (!seen.has(link)) queue.push({ url: link, depth: depth + 1 });
      seen.add(link);
    }
    // A first page outside the prefix gives only its links.
    if (!url.startsWith(scope.prefix)) return;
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
      if (dependencies.signal.aborted) return;
      report({ failures: [...progress.failures, { url, cause: errorMessage(error) }] });
      if (error instanceof CrawlStopped) throw error;
    }
  }
  report({});
}
