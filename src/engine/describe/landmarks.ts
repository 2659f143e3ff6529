import { CHROME } from '../signals/names';
import type { Page } from '../signals/page';
import { downwards } from '../snapshot/traverse';

export interface Landmark {
  node: number;
  elements: number;
  words: number;
}

/** Finding a smaller block again costs more than reading it. */
const MIN_ELEMENTS = 20;

/** The outermost parts of a page's frame that are worth skipping on the next page. */
export function findLandmarks(page: Page): Landmark[] {
  const landmarks: Landmark[] = [];
  downwards(page.size, (node) => {
    const elements = page.end[node] - node;
    if (elements < MIN_ELEMENTS) return page.end[node];
    if (!(page.hints[node] & CHROME) || elements >= 0.9 * page.size) return node + 1;
    landmarks.push({ node, elements, words: Math.round(page.words[node]) });
    return page.end[node];
  });
  return landmarks;
}
