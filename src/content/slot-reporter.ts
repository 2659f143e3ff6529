import { fingerprintOf, placeOf } from '../core/cache/fingerprint';
import { MAX_SLOTS_PER_SITE } from '../core/cache/limits';
import type { Block } from '../page/block';
import { getAttribute, lineageOf, localName } from '../page/dom';
import { askWorker } from '../platform/messages';

function placeOfElement(element: Element): string {
  return placeOf(
    lineageOf(element).map((ancestor) => ({
      tag: localName.call(ancestor),
      names: `${getAttribute.call(ancestor, 'class') ?? ''} ${getAttribute.call(ancestor, 'id') ?? ''}`,
    })),
  );
}

/** Tells the worker of each ad slot once a visit, and of its use. */
export class SlotReporter {
  readonly #visit = crypto.getRandomValues(new Uint32Array(2)).join('-');
  readonly #fingerprints = new WeakMap<Element, string>();
  readonly #slotsByPlace = new Map<string, number>();
  #count = 0;

  async reportSeen(blocks: Block[]): Promise<void> {
    const fingerprints: string[] = [];
    for (const { element, category } of blocks) {
      if (this.#count >= MAX_SLOTS_PER_SITE) break;
      if ((category !== 'ad' && category !== 'sponsored') || this.#fingerprints.has(element))
        continue;
      const place = placeOfElement(element);
      const ordinal = this.#slotsByPlace.get(place) ?? 0;
      this.#slotsByPlace.set(place, ordinal + 1);
      this.#count++;
      const fingerprint = fingerprintOf(place, ordinal);
      this.#fingerprints.set(element, fingerprint);
      fingerprints.push(fingerprint);
    }
    if (fingerprints.length > 0)
      await askWorker({ type: 'slots-seen', visit: this.#visit, fingerprints });
  }

  async reportUse({ element }: Block): Promise<void> {
    const fingerprint = this.#fingerprints.get(element);
    if (fingerprint) await askWorker({ type: 'slot-used', fingerprint });
  }
}
