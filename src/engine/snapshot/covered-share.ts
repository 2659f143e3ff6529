import { areaOf, type Size } from './layout';

export interface Placed extends Size {
  left: number;
  top: number;
}

function coveredWidth(boxes: Placed[], pageWidth: number): number {
  let [covered, reached] = [0, 0];
  for (const { left, width } of boxes.toSorted((a, b) => a.left - b.left)) {
    const right = Math.min(pageWidth, left + width);
    covered += Math.max(0, right - Math.max(left, reached));
    reached = Math.max(reached, right);
  }
  return covered;
}

/** How much of a page lies under at least one of the boxes, from 0 to 1. `null` for a page of no size. */
export function coveredShare(boxes: Placed[], page: Size): number | null {
  if (areaOf(page) <= 0) return null;
  const edges = boxes
    .flatMap(({ top, height }) => [top, top + height])
    .map((edge) => Math.max(0, Math.min(page.height, edge)))
    .sort((a, b) => a - b);
  const waiting = boxes.toSorted((a, b) => b.top - a.top);
  let crossed: Placed[] = [];
  let area = 0;
  // Between two edges, the same boxes lie across the page.
  for (const [index, from] of edges.slice(0, -1).entries()) {
    while (waiting.length > 0 && waiting[waiting.length - 1].top <= from)
      crossed.push(...waiting.splice(-1));
    crossed = crossed.filter(({ top, height }) => top + height > from);
    area += coveredWidth(crossed, page.width) * (edges[index + 1] - from);
  }
  return area / areaOf(page);
}
