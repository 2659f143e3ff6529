import type { Context } from '../context';
import { isMap } from '../signals/map';
import { MEDIA, type Page } from '../signals/page';
import type { Box } from '../snapshot/layout';
import { childrenOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';

const MEASURED = MEDIA | Trait.Title | Trait.Field | Trait.Editable;
const LEVELS_AROUND_TITLE = 4;
const MAX_SIBLINGS = 6;
const CAPTION_WORDS = 30;

/** Boxes by the title with no more than a caption in them. A large one has a picture for its background. */
function bareBoxesByTitle(page: Page): number[] {
  const boxes: number[] = [];
  let node = page.traits.findIndex((traits, own) => traits & Trait.Title && page.links[own] === 0);
  for (let level = 0; node > 0 && level < LEVELS_AROUND_TITLE; level++, node = page.parent[node]) {
    const siblings = childrenOf(page, page.parent[node]);
    if (siblings.length <= MAX_SIBLINGS) boxes.push(...siblings.filter((other) => other !== node));
  }
  return boxes.filter(
    (box) =>
      page.words[box] <= CAPTION_WORDS &&
      page.links[box] <= 1 &&
      page.media[box] + page.fields[box] === 0,
  );
}

/** All the geometry that the plan uses: where on the page the media, titles and fields are that show. */
export function renderedParts(
  { page, layout }: Context,
  isNoise: (node: number) => boolean = () => false,
): Map<number, Box> {
  const rendered = new Map<number, Box>();
  const bare = new Set(bareBoxesByTitle(page));
  for (let node = 0; node < page.size; node++) {
    const isWanted =
      page.traits[node] & MEASURED ||
      page.role[node] === 'application' ||
      isMap(page, node) ||
      bare.has(node);
    const box = isWanted && !page.purpose[node].includes('type=checkbox') && layout.box(node);
    if (box && !isNoise(node)) rendered.set(node, { ...box, y: box.y + layout.scroll.y });
  }
  return rendered;
}
