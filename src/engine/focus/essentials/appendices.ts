// What follows a text and belongs to it, though it is no prose and the main region ends before it.
import { SOURCES } from '../../phrases/blocks';
import { isMap } from '../../signals/map';
import { climb } from '../../signals/page';
import { textOf } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import { findSections } from '../sections';
import { MAP_ADDRESS } from './facts';
import { PICTURE_FILE } from './pictures';
import type { Surroundings } from './surroundings';

const RUNS_AFTER = 6;
const MIN_MAP_HEIGHT = 150;
const CAPTION_WORDS = 50;

function followsText({ page, content }: Surroundings, node: number): boolean {
  const run = page.runFrom[node];
  return !content.framed[node] && run > content.runFrom && run <= content.runTo + RUNS_AFTER;
}

/** A picture or a map, with its heading and the lines beside it. */
function withCaption({ page, content }: Surroundings, node: number): number {
  return climb(
    page,
    node,
    (up) =>
      content.words[up] === 0 &&
      page.words[up] <= CAPTION_WORDS &&
      page.linkWords[up] <= page.linkWords[node] + CAPTION_WORDS / 5,
  );
}

/** The list under "References", which looks like one of related links. */
export function findSources(around: Surroundings): number[] {
  const { page } = around;
  return findSections(page)
    .filter(
      ({ heading }) =>
        followsText(around, heading) && SOURCES.test(textOf(page, heading, 40).toLowerCase()),
    )
    .flatMap(({ head, end }) => {
      let body = page.end[head];
      while (body < end && page.words[body] === 0) body = page.end[body];
      return body < end && page.end[body] <= end ? [head, body] : [];
    });
}

/** Thumbnails that open their pictures. */
export function findClosingGalleries(around: Surroundings): number[] {
  const { page, rendered } = around;
  return [...rendered.keys()]
    .filter((node) => page.traits[node] & Trait.Picture && followsText(around, node))
    .filter((node) => PICTURE_FILE.test(page.address[page.parent[node]]))
    .map((node) => withCaption(around, node));
}

/** A map, with the address under it. */
export function findClosingMaps(around: Surroundings): number[] {
  const { page, rendered, genre } = around;
  // A thread's "map" is its statistics.
  if (genre === 'forum') return [];
  const showsMap = (node: number): boolean =>
    isMap(page, node) ||
    ((page.traits[node] & Trait.Frame) !== 0 && MAP_ADDRESS.test(page.address[node]));
  return [...rendered]
    .filter(([node, { height }]) => height >= MIN_MAP_HEIGHT && showsMap(node))
    .filter(([node]) => followsText(around, node))
    .map(([node]) => withCaption(around, node));
}
