import { regionOf } from '../../engine/segment/region';
import type { Box, Size } from '../../engine/snapshot/layout';
import type { Category } from '../../engine/verdict';
import type { BlockReport } from '../../protocol/report';
import { isPageElement, lineageOf } from '../read/dom';

export type Outline = Pick<BlockReport, 'region' | 'left' | 'top' | 'width' | 'height'>;

/** An app scrolls a pane in the page's place, so those around `elements` count. */
export function measurePage(elements: Element[] = []): Size {
  const { documentElement: root, body } = document;
  const panes = [...new Set(elements.flatMap((element) => lineageOf(element).slice(1)))].filter(
    (outer) => /auto|scroll/.test(getComputedStyle(outer).overflowY),
  );
  return {
    width: Math.max(root.scrollWidth, innerWidth),
    height: Math.max(innerHeight, ...[root, body, ...panes].map((own) => own.scrollHeight)),
  };
}

/** Places an element's box on the page or, if it is pinned, in the window. */
export function outlineOf(
  { element, category }: { element: Element; category: Category },
  box: Box,
  isPinned: boolean,
  pageSize: Size,
): Outline {
  // A wrapper of floated or positioned children has no height of its own.
  const width = Math.round(box.width || element.scrollWidth);
  const height = Math.round(box.height || element.scrollHeight);
  const scrolled = lineageOf(element)
    .slice(1)
    .reduce((sum, outer) => sum + (isPageElement(outer) ? 0 : outer.scrollTop), scrollY);
  const left = Math.round(box.x + (isPinned ? 0 : scrollX));
  const top = Math.round(box.y + (isPinned ? 0 : scrolled));
  // One wide table would make every column lie to the left of the page's middle.
  const frame = { width: innerWidth, height: isPinned ? innerHeight : pageSize.height };
  const region = regionOf({ x: left, y: top, width, height }, frame, category);
  return { left, top, width, height, region };
}
