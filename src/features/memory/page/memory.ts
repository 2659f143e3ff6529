import { marksElsewhere, type Recollection } from '../recall';
import type { Work } from '../../../engine/slices';
import type { Blocks } from '../../../page/session/blocks';
import { holds } from '../../../page/read/dom';
import type { Site } from '../../../page/session/site';
import type { UserAttention } from '../../../page/session/attention';
import { currentPageId } from './page-id';
import type { Places } from './places';
import { findTemplates, type FoundTemplates } from './templates';
import type { Veil } from './prehide';

interface Surroundings {
  site: Site;
  veil: Veil;
  blocks: Blocks;
  attention: UserAttention;
  places: Places;
}

/** What the site's earlier pages say of this one. */
export class Memory {
  readonly places: Places;
  readonly #surroundings: Surroundings;
  #recollection: Recollection;

  constructor(recollection: Recollection, surroundings: Surroundings) {
    this.#recollection = recollection;
    this.#surroundings = surroundings;
    this.places = surroundings.places;
    this.places.trusted = recollection.places;
  }

  marksElsewhere(): number[] {
    return this.#recollection.pages.length > 0
      ? marksElsewhere(this.#recollection, currentPageId())
      : [];
  }

  /** The blocks that a whole pass can skip. Those that stay are skipped only once, since they can change unseen. */
  *findTemplates(isFirstPass: boolean): Work<FoundTemplates> {
    const { site, blocks, attention, veil } = this.#surroundings;
    const restored = blocks.all().flatMap((block) => (block.restored ? block.element : []));
    const found = yield* findTemplates(
      this.#recollection.templates.filter(({ likeness }) => likeness !== null || isFirstPass),
      (element) => attention.isWithin(element) || restored.some((shown) => holds(element, shown)),
    );
    for (const [element, { selector, likeness }] of found) {
      if (!blocks.choices.kept.some((kept) => holds(element, kept))) continue;
      found.delete(element);
      // Or the veil would cover what the user keeps at the start of every visit.
      if (likeness) site.tell({ kind: 'mistake', selector });
    }
    // A template that differs today has to show before the pass measures it.
    if (isFirstPass)
      veil.cover([
        ...this.places.trusted,
        ...[...found.values()].filter(({ likeness }) => likeness),
      ]);
    return found;
  }

  /** For a page so busy that what the veil hides could not be checked soon. */
  dropVeil(): void {
    this.places.trusted = [];
    this.#surroundings.veil.cover([]);
  }

  distrustTemplates(): void {
    this.#recollection = { ...this.#recollection, templates: [] };
  }

  /** After a pass: forgets each place that holds content, and leaves the veil over the others only. */
  verify(): void {
    const { site, veil, attention } = this.#surroundings;
    for (const selector of this.places.verify((element) => attention.isOpen(element)))
      site.tell({ kind: 'mistake', selector });
    veil.cover(this.places.trusted);
  }
}
