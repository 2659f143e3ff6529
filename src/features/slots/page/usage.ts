import { followPointer } from './pointing';
import { Viewing } from './viewing';

export interface UsageListener {
  onUse: (slot: Element, kind: 'hovers' | 'clicks') => void;
  onViewed: (slot: Element, milliseconds: number) => void;
}

/** Follows what the user does with the slots that show. With none showing, it listens to nothing. */
export class Usage {
  readonly #listener: UsageListener;
  #showing = new Set<Element>();
  #running: { viewing: Viewing; controller: AbortController } | undefined;

  constructor(listener: UsageListener) {
    this.#listener = listener;
  }

  follow(showing: Element[]): void {
    const earlier = this.#showing;
    this.#showing = new Set(showing);
    if (showing.length === 0) {
      this.#running?.controller.abort();
      this.#running = undefined;
      return;
    }
    if (!this.#running) {
      const controller = new AbortController();
      followPointer(
        (element) => this.#showing.has(element),
        this.#listener.onUse,
        controller.signal,
      );
      this.#running = {
        controller,
        viewing: new Viewing(this.#listener.onViewed, controller.signal),
      };
    }
    for (const slot of earlier) if (!this.#showing.has(slot)) this.#running.viewing.unobserve(slot);
    for (const slot of showing) this.#running.viewing.observe(slot);
  }

  countViewing(): void {
    this.#running?.viewing.count();
  }
}
