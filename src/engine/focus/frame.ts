import type { Reading } from '../model/reading';
import { CHROME, Hint } from '../signals/names';
import { contains, findIn } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';

const BESIDE_CONTENT = Hint.Related | Hint.Consent | Hint.Newsletter | Hint.Overlay;

/** Marks what the markup itself sets apart from the content: the site's frame, dialogs and teasers. */
export function findFrame({ page, title, repetition }: Reading): Uint8Array {
  const framed = new Uint8Array(page.size);
  const inRecord = new Uint8Array(page.size);
  for (let node = 1; node < page.size; node++) {
    const up = page.parent[node];
    inRecord[node] =
      inRecord[up] ||
      page.tag[up] === 'article' ||
      (repetition.repeats[up] > 3 && page.words[up] < page.words[0] / 4)
        ? 1
        : 0;
    // A card has a header and a footer of its own, and a wrapper can be named for its sidebar.
    const hints =
      page.hints[node] &
      (CHROME | BESIDE_CONTENT) &
      ~(inRecord[node] ? Hint.Header | Hint.Footer | Hint.Overlay : 0);
    const isStated = page.landmarks[node] & hints & (Hint.Navigation | Hint.Footer);
    const isWrapper = (): boolean =>
      findIn(page, node, (part) => page.tag[part] === 'main') >= 0 ||
      (page.words[node] > page.words[0] / 2 && !isStated) ||
      (contains(page, node, title) && page.words[node] > page.words[0] / 8 && !isStated);
    framed[node] =
      framed[up] || ((hints || page.traits[node] & Trait.Dialog) && !isWrapper()) ? 1 : 0;
  }
  return framed;
}
