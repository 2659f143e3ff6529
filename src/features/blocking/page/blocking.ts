import type { TreeReader } from '../../../page/read/read-tree';
import type { Session } from '../../../page/session/session';
import type { Subscriber } from '../../../page/session/subscriber';
import { isAlive, warnOfWorker } from '../../../platform/alive';
import { withRetries } from '../../../platform/retry';
import { MAX_REQUESTS_PER_MESSAGE, MAX_URL_LENGTH } from '../../../protocol/blocking-limits';
import type { Blocked, PageRequest } from '../../../protocol/blocking-messages';
import type { BlockingReport } from '../../../protocol/report';
import { askWorker } from '../../../protocol/transport';
import { findHoles } from './holes';
import { findLoaders, placeOf, requestOf, requestOfFrame } from './requests';
import { tally } from './tally';

const MIN_DELAY = 100;
const MAX_DELAY = 5000;
/** Of one document. Past them, blocking goes on but is neither counted nor learned from. */
const MAX_REQUESTS = 3000;

/** Tells the worker what the page asks other origins for, counts what was blocked, and closes the holes. */
export class Blocking implements Subscriber {
  readonly #session: Session;
  /** Whether the rules have applied to this document since it began. A browser decides that as it loads. */
  #isInForce: boolean | undefined;
  #observer: PerformanceObserver | undefined;
  #untold: PageRequest[] = [];
  /** By address, as last told. */
  readonly #told = new Map<string, PageRequest>();
  readonly #blocked: Blocked[] = [];
  readonly #blockedUrls = new Set<string>();
  /** Those that cleaning has read. */
  readonly #shadowRoots = new Set<ShadowRoot>();
  #count = 0;
  #delay = MIN_DELAY;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #telling: Promise<void> = Promise.resolve();

  constructor(session: Session) {
    this.#session = session;
  }

  /** It also learns on a site that lets ads load, which is where their sizes can be measured. */
  follow(learns: boolean, blocks: boolean): void {
    this.#isInForce = (this.#isInForce ?? true) && blocks;
    if (!learns) {
      this.#observer?.disconnect();
      this.#observer = undefined;
      this.#shadowRoots.clear();
      removeEventListener('pagehide', this.#flush);
    } else if (!this.#observer) {
      this.#observer = new PerformanceObserver((list) => this.#note(list.getEntries()));
      this.#observer.observe({ type: 'resource', buffered: true });
      addEventListener('pagehide', this.#flush);
    }
  }

  /** `null` unless this document's ads are being blocked. */
  async report(): Promise<BlockingReport | null> {
    this.#flush();
    await this.#telling;
    return this.#isInForce ? tally(this.#blocked) : null;
  }

  onRead({ shadowRoots }: TreeReader): void {
    if (this.#observer) for (const root of shadowRoots) this.#shadowRoots.add(root);
  }

  onActed(): void {
    this.#schedule();
  }

  #note(entries: PerformanceEntry[]): void {
    for (const request of (entries as PerformanceResourceTiming[]).map(requestOf)) {
      const isOwn = request.url.startsWith(`${location.origin}/`);
      if (!isOwn) this.#add(request);
    }
    if (this.#untold.length > 0) this.#schedule();
  }

  #add(request: PageRequest): void {
    // A browser asks again for a file whose preloading was blocked, and would have loaded it once.
    const isRepeat = request.kind !== 'data' && this.#told.get(request.url)?.kind === request.kind;
    if (isRepeat || this.#count++ >= MAX_REQUESTS) return;
    this.#untold.push(request);
    this.#told.set(request.url, request);
  }

  /** Ever less often, since a page that polls would keep the worker writing. */
  #schedule(): void {
    if (!this.#observer || this.#timer !== undefined) return;
    this.#timer = setTimeout(this.#flush, this.#delay);
    this.#delay = Math.min(MAX_DELAY, 1.3 * this.#delay);
  }

  readonly #flush = (): void => {
    if (!this.#observer || !isAlive()) return;
    this.#note(this.#observer.takeRecords());
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { blocks, summary } = this.#session;
    for (const root of this.#shadowRoots) if (!root.isConnected) this.#shadowRoots.delete(root);
    const loaders = findLoaders([...this.#shadowRoots]);
    const placed: PageRequest[] = [];
    for (const [url, [element]] of loaders) {
      const frame = !this.#told.has(url) && requestOfFrame(url, element);
      if (frame) this.#add(frame);
      const request = this.#told.get(url);
      // Before the first pass, an ad shows as content does.
      if (!request || !summary || request.place === 'slot') continue;
      const place = placeOf(element, blocks);
      if (place === null || place === request.place) continue;
      request.place = place;
      placed.push(request);
    }
    const fresh = this.#untold.splice(0);
    const requests = [...new Set([...fresh, ...placed])];
    this.#telling = Promise.all([this.#telling, this.#tell(requests, fresh.length)]).then(
      () => this.#closeHoles(loaders),
      warnOfWorker,
    );
  };

  /** Only the first `freshCount` have not been counted before. */
  async #tell(all: PageRequest[], freshCount: number): Promise<void> {
    const referrer = document.referrer.slice(0, MAX_URL_LENGTH);
    const counted = this.#blocked.length;
    for (let from = 0; from < all.length; from += MAX_REQUESTS_PER_MESSAGE) {
      const requests = all.slice(from, from + MAX_REQUESTS_PER_MESSAGE);
      const replies = await withRetries(() => askWorker({ type: 'requests', requests, referrer }));
      replies.forEach((blocked, index) => {
        if (!blocked || from + index >= freshCount) return;
        this.#blocked.push(blocked);
        this.#blockedUrls.add(requests[index].url);
      });
    }
    if (this.#blocked.length > counted) this.#session.announce();
  }

  #closeHoles(loaders: Map<string, Element[]>): void {
    const session = this.#session;
    if (!this.#isInForce || !session.summary) return;
    const blocked = [...this.#blockedUrls].flatMap((url) => loaders.get(url) ?? []);
    const hide = findHoles(blocked, session.blocks);
    if (hide.length > 0 && session.update({ hide, release: [] })) session.announce();
  }
}
