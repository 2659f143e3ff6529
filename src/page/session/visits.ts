import { randomId } from '../../protocol/address';
import { isReplaced, sampleContent, type ContentSample } from '../read/content-sample';
import { currentRoute } from '../read/route';

/**
 * Tells a soft navigation from a page that only rewrites its address as it scrolls. A new visit takes
 * both: another address, and content that has been replaced.
 */
export class Visits {
  id = randomId();
  readonly #isHidden: (element: Element) => boolean;
  /** Where the visit began. */
  #route: string | undefined;
  #lastRoute = currentRoute();
  #sample: ContentSample | undefined;

  constructor(isHidden: (element: Element) => boolean) {
    this.#isHidden = isHidden;
  }

  /** Notes what the page holds. That stops when its address changes, until its content follows. */
  sample(): void {
    this.#route ??= this.#lastRoute;
    const isStale =
      !this.#sample || (currentRoute() === this.#route && isReplaced(this.#sample, this.#isHidden));
    if (isStale) this.#sample = sampleContent(this.#isHidden);
  }

  /** What has changed since the last call. */
  check(): 'visit' | 'route' | null {
    const route = currentRoute();
    const hasMoved = route !== this.#lastRoute;
    this.#lastRoute = route;
    if (this.#sample && route !== this.#route) {
      if (isReplaced(this.#sample, this.#isHidden)) {
        this.id = randomId();
        this.#route = this.#sample = undefined;
        return 'visit';
      }
      // A feed drops its old items in time, which is no navigation.
      if (hasMoved) this.#sample = sampleContent(this.#isHidden);
    }
    return hasMoved ? 'route' : null;
  }
}
