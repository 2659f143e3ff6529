import { requestAddress } from './scope';

export interface Reply {
  status: number;
  contentType: string;
  retryAfter: string | null;
  /** Where a redirect leads, if the browser tells. */
  location: string | null;
  /** Empty unless the request succeeded with a type that was wanted. */
  body: Uint8Array;
}

/** The outside world. Both promises reject once the user cancels. */
export interface Network {
  /** One request, with no credentials, that follows no redirect. */
  request(url: string, wantedType: RegExp): Promise<Reply>;
  sleep(milliseconds: number): Promise<void>;
  now(): number;
}

/** It ends the whole crawl, where another error fails one page. */
export class CrawlStopped extends Error {}

export class TooManyRedirects extends Error {}

const MIN_INTERVAL = 1000;
const MAX_ATTEMPTS = 4;
const MAX_WAIT = 300_000;
const MAX_REDIRECTS = 5;

/** Asks one site for one thing at a time, and no faster than it wishes. */
export class PoliteClient {
  readonly #network: Network;
  readonly #onBackOff: (milliseconds: number) => void;
  #interval = MIN_INTERVAL;
  #answeredAt = -Infinity;

  constructor(network: Network, onBackOff: (milliseconds: number) => void) {
    this.#network = network;
    this.#onBackOff = onBackOff;
  }

  slowTo(milliseconds: number): void {
    if (milliseconds > MAX_WAIT)
      throw new CrawlStopped('The site asks for more than five minutes between requests.');
    this.#interval = Math.max(this.#interval, milliseconds);
  }

  /** Follows the redirects that `admit` lets through; `null` if it does not. */
  async get(
    first: string,
    wantedType: RegExp,
    admit: (url: string) => boolean,
  ): Promise<(Reply & { url: string }) | null> {
    const visited = [first];
    for (let url = first; ;) {
      const reply = await this.#requestPatiently(url, wantedType);
      if (reply.status < 300 || reply.status >= 400) return { ...reply, url };
      if (reply.location === null) throw new Error('It redirects, and does not say where to.');
      const next = requestAddress(reply.location, url);
      if (next === null)
        throw new Error(`It redirects off the site, to ${reply.location.slice(0, 200)}.`);
      if (visited.includes(next) || visited.push(next) > MAX_REDIRECTS + 1)
        throw new TooManyRedirects('It redirects in a loop, or too many times.');
      if (!admit(next)) return null;
      url = next;
    }
  }

  async #requestPatiently(url: string, wantedType: RegExp): Promise<Reply> {
    let wait = this.#interval;
    for (let attempt = 1; ; attempt++) {
      if (wait > MIN_INTERVAL) this.#onBackOff(wait);
      await this.#network.sleep(Math.max(0, this.#answeredAt + wait - this.#network.now()));
      const reply = await this.#network
        .request(url, wantedType)
        .finally(() => (this.#answeredAt = this.#network.now()));
      if (reply.status !== 429 && !(reply.status === 503 && reply.retryAfter)) return reply;
      wait = Math.max(this.#interval * 2 ** attempt, this.#askedWait(reply.retryAfter));
      if (wait > MAX_WAIT)
        throw new CrawlStopped(
          `The site asks for a wait of over five minutes (HTTP ${reply.status}).`,
        );
      if (attempt === MAX_ATTEMPTS) {
        // The next page would be refused too, if it came as soon.
        this.#interval = wait;
        return reply;
      }
    }
  }

  #askedWait(retryAfter: string | null): number {
    if (retryAfter === null) return 0;
    if (/^\d+$/.test(retryAfter)) return 1000 * Number(retryAfter);
    // Every form of an HTTP date is in GMT, and the oldest does not say so.
    const date = /:\d\d \d{4}$/.test(retryAfter) ? `${retryAfter} GMT` : retryAfter;
    return Date.parse(date) - this.#network.now() || 0;
  }
}
