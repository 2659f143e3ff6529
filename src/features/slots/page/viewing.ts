const VIEWABLE_SHARE = 0.5;
const VIEWABLE_MILLISECONDS = 1000;

/** Times each stretch of a second or more for which half of a slot is on screen. It needs no timer. */
export class Viewing {
  readonly #onViewed: (slot: Element, milliseconds: number) => void;
  readonly #onScreen = new Set<Element>();
  readonly #stretches = new Map<Element, { start: number; countedTo: number }>();
  readonly #observer = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio, boundingClientRect: box } of entries) {
        if (intersectionRatio >= VIEWABLE_SHARE && box.width * box.height > 0)
          this.#onScreen.add(target);
        else this.#onScreen.delete(target);
      }
      this.#follow(!document.hidden);
    },
    { threshold: VIEWABLE_SHARE },
  );

  constructor(onViewed: (slot: Element, milliseconds: number) => void, signal: AbortSignal) {
    this.#onViewed = onViewed;
    document.addEventListener('visibilitychange', () => this.#follow(!document.hidden), { signal });
    addEventListener('pagehide', () => this.#follow(false), { signal });
    signal.addEventListener('abort', () => {
      this.#observer.disconnect();
      this.#follow(false);
    });
  }

  observe(slot: Element): void {
    this.#observer.observe(slot);
  }

  unobserve(slot: Element): void {
    this.#observer.unobserve(slot);
    if (this.#onScreen.delete(slot)) this.#follow(!document.hidden);
  }

  /** Reports the stretches that are still running. */
  count(): void {
    for (const slot of this.#stretches.keys()) this.#count(slot);
  }

  #count(slot: Element): void {
    const stretch = this.#stretches.get(slot);
    const now = performance.now();
    if (!stretch || now - stretch.start < VIEWABLE_MILLISECONDS) return;
    this.#onViewed(slot, Math.round(now - stretch.countedTo));
    stretch.countedTo = now;
  }

  #follow(isPageShown: boolean): void {
    for (const slot of this.#stretches.keys()) {
      if (isPageShown && this.#onScreen.has(slot)) continue;
      this.#count(slot);
      this.#stretches.delete(slot);
    }
    const now = performance.now();
    for (const slot of isPageShown ? this.#onScreen : [])
      if (!this.#stretches.has(slot)) this.#stretches.set(slot, { start: now, countedTo: now });
  }
}
