import robotsParser from 'robots-parser';
import { errorMessage } from '../../../common/error-message';
import { CrawlStopped, TooManyRedirects, type PoliteClient } from './polite-client';

const AGENT = 'Winnow';
/** The parser would end a group at any other line, such as a sitemap's. */
const RULE_LINE = /^\s*(?:user-agent|allow|disallow|crawl-delay)\s*:/i;

/** An escaped letter, digit or `-._~` is that character, in a rule and in an address alike. */
function unescaped(text: string): string {
  return text.replace(/%([\da-f]{2})/gi, (escape, code: string) => {
    const character = String.fromCharCode(parseInt(code, 16));
    return /[\w.~-]/.test(character) ? character : escape;
  });
}

/** After RFC 9309: no file allows everything, and one that cannot be read allows nothing. */
export async function readRobots(
  client: PoliteClient,
  start: string,
): Promise<(url: string) => boolean> {
  const address = new URL('/robots.txt', start).href;
  const unreadable = (cause: string): never => {
    throw new CrawlStopped(`The site's robots.txt could not be read. ${cause}`);
  };
  // It may lead to another host, and its rules are still this one's.
  const reply = await client
    .get(address, /^/, () => true)
    .catch((error: unknown) =>
      error instanceof TooManyRedirects ? null : unreadable(errorMessage(error)),
    );
  if (reply && (reply.status >= 500 || reply.status === 429))
    unreadable(`The site answered HTTP ${reply.status}.`);
  const lines = new TextDecoder().decode(reply?.body).split(/\r\n?|\n/);
  const robots = robotsParser(
    address,
    unescaped(lines.filter((line) => RULE_LINE.test(line)).join('\n')),
  );
  client.slowTo(1000 * (robots.getCrawlDelay(AGENT) ?? 0));
  // A rule means these two signs themselves only where it escapes them.
  return (url) =>
    robots.isAllowed(unescaped(url).replaceAll('*', '%2A').replaceAll('$', '%24'), AGENT) !== false;
}
