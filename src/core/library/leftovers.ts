import { CHROME, Hint } from '../signals/names';
import type { Page } from '../signals/page';
import { contains } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';

/** A landmark with more of the page's words than this is misused, or is the page's point. */
const MAX_SHARE = 0.5;

/**
 * What Focus leaves so that a live page keeps working, and a saved one has no use for: menus,
 * footers and, where Focus is unsure, the rest of the frame that the markup names.
 */
export function findLeftovers(page: Page, chosen: number[], isUnsure: boolean): number[] {
  const leftovers: number[] = [];
  for (let node = 1; node < page.size; node++) {
    const isInContent = page.landmarksAbove[node] & Hint.Content;
    const unwanted = Hint.Navigation | (isInContent ? 0 : isUnsure ? CHROME : Hint.Footer);
    if (!(page.landmarks[node] & unwanted) || page.traitsBelow[node] & Trait.Title) continue;
    const isRest = page.words[node] < page.words[0];
    const isSmall = page.words[node] <= MAX_SHARE * page.words[0] || (isUnsure && isRest);
    if (isSmall && !chosen.some((own) => contains(page, node, own) || contains(page, own, node)))
      leftovers.push(node);
  }
  return leftovers;
}
