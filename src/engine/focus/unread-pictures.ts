import { isLargeEnoughForText } from '../pixels/limits';
import { areaOf } from '../snapshot/layout';
import { contains } from '../snapshot/snapshot';
import type { PictureEvidence } from './picture-text';
import { isContentPicture, leadsElsewhere } from './essentials/pictures';
import type { Surroundings } from './essentials/surroundings';

/** Of a scan as it shows, in px². */
const WORD_AREA = 600;
const LARGE_AREA = 120_000;
const HUGE_AREA = 200_000;

/**
 * The pictures whose pixels could change the plan: those that would outweigh the page's text if they
 * were text, and large ones that would be hidden. They stay until they have been read.
 */
export function findUnreadPictures(
  around: Surroundings,
  { read, unsized }: PictureEvidence,
): number[] {
  const { page, content, rendered } = around;
  const known = new Set(read.map(([node]) => node));
  const standsApart = (node: number): boolean =>
    content.framed[node] > 0 || leadsElsewhere(page, node);
  const pictures = [...rendered]
    .filter(
      ([node, size]) => page.tag[node] === 'img' && !known.has(node) && isLargeEnoughForText(size),
    )
    .map(([node, size]) => ({ node, area: areaOf(size) }))
    .sort((a, b) => b.area - a.area);
  const outweighs = (area: number): boolean => area >= WORD_AREA * content.total;
  // An article can be cut into strips.
  const plainArea = pictures.reduce(
    (sum, { node, area }) => sum + (standsApart(node) ? 0 : area),
    0,
  );
  const worthReading = pictures.filter(({ node, area }) => {
    if (standsApart(node)) return area >= HUGE_AREA && outweighs(area);
    const stays = contains(page, content.surroundings, node) && isContentPicture(around, node);
    return outweighs(plainArea) || (area >= LARGE_AREA && !stays);
  });
  return [
    ...worthReading.map(({ node }) => node),
    ...unsized.filter((node) => page.tag[node] === 'img' && !standsApart(node)),
  ];
}
