import { Trait } from '../snapshot/traits';
import { Hint } from './names';
import type { Page } from './page';

/** Its buttons and credits. A site map has more. */
const MAX_WORDS = 40;

/** The box that a mapping library draws in. It holds small tiles, or nothing until its script has run. */
export function isMap(page: Page, node: number): boolean {
  return (
    (page.hints[node] & Hint.Map) !== 0 &&
    (page.traits[node] & Trait.Container) !== 0 &&
    page.words[node] <= MAX_WORDS &&
    !(page.hints[page.parent[node]] & Hint.Map && page.words[page.parent[node]] <= MAX_WORDS)
  );
}
