import { isPageElement, lineageOf, rectOf } from '../dom';

const PROBE_HEIGHTS = [0.3, 0.5, 0.15, 0.7];
const PROBE_WIDTHS = [0.45, 0.3, 0.6];

function findLine(isGoing: (element: Element) => boolean): Element | undefined {
  const moves = (element: Element): boolean =>
    !isGoing(element) && !/fixed|sticky/.test(getComputedStyle(element).position);
  let fallback: Element | undefined;
  for (const down of PROBE_HEIGHTS) {
    for (const across of PROBE_WIDTHS) {
      const line = document
        .elementsFromPoint(innerWidth * across, innerHeight * down)
        .find((element) => lineageOf(element).every(moves));
      if (!line || isPageElement(line)) continue;
      if (rectOf(line).height < innerHeight) return line;
      fallback ??= line;
    }
  }
  return fallback;
}

/**
 * Notes the line being read, and returns the step that scrolls it back to where it was. Browsers'
 * own scroll anchoring gives up when an ancestor's layout changes, and pages can turn it off.
 */
export function holdReadingPosition(isGoing: (element: Element) => boolean): () => void {
  const line = scrollY > 0 ? findLine(isGoing) : undefined;
  const top = line && rectOf(line).top;
  return () => {
    if (!line || top === undefined) return;
    const box = rectOf(line);
    if (box.height > 0 && Math.abs(box.top - top) >= 1)
      scrollBy({ top: box.top - top, behavior: 'instant' });
  };
}
