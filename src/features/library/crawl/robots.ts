import robotsParser from 'robots-parser';
import { errorMessage } from '../../../common/error-message';
import { CrawlStopped, type PoliteClient } from './polite-client';

const AGENT = 'Winnow';

/** After RFC 9309: no file allows everything, and one that cannot be read allows nothing. */
export async function readRobots(
  client: PoliteClient,
  start: string,
): Promise<(url: string) => boolean> {
  const address = new URL('/robots.txt', start).href;
  const unreadable = (cause: string): never => {
    throw new CrawlStopped(`The site's robots.txt could not be read. ${cause}`);
  };
  const reply = await client
    .get(address, /^/, () => true)
    .catch((error: unknown) => unreadable(errorMessage(error)));
  if (reply && (reply.status >= 500 || reply.status === 429))
    unreadable(`The site answered HTTP ${reply.status}.`);
  const robots = robotsParser(address, new TextDecoder().decode(reply?.body));
  client.slowTo(1000 * (robots.getCrawlDelay(AGENT) ?? 0));
  return (url) => robots.isAllowed(url, AGENT) !== false;
}
