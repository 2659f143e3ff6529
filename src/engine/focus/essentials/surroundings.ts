import type { Genre } from '../../genre/genre';
import type { Reading } from '../../model/reading';
import { Hint } from '../../signals/names';
import type { Page } from '../../signals/page';
import type { Box } from '../../snapshot/layout';
import { Trait } from '../../snapshot/traits';
import type { Content } from '../content';
import type { Declared } from '../declared';

/** What the rules for essentials look at. */
export interface Surroundings {
  page: Page;
  reading: Reading;
  content: Content;
  rendered: Map<number, Box>;
  genre: Genre;
  declared: Declared;
}

/** The outermost nodes under `root` that pass `test`. */
export function outermost(page: Page, root: number, test: (node: number) => boolean): number[] {
  const found: number[] = [];
  for (let node = root; node < page.end[root]; node++) {
    if (!test(node)) continue;
    found.push(node);
    node = page.end[node] - 1;
  }
  return found;
}

/** The hints of the parts of the site's frame that a node lies in. */
export function frameHints({ page, content }: Surroundings, node: number): number {
  let hints = 0;
  for (let up = node; content.framed[up]; up = page.parent[up])
    hints |= page.hints[up] | (page.traits[up] & Trait.Dialog ? Hint.Overlay : 0);
  return hints;
}

export function isProse(genre: Genre): boolean {
  return genre === 'article' || genre === 'documentation' || genre === 'forum';
}
