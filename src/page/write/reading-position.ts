import { isPageElement, lineageOf, rectOf } from '../read/dom';

const PROBE_HEIGHTS = [0.3, 0.5, 0.15, 0.7];
const PROBE_WIDTHS = [0.45, 0.3, 0.6];

/** The scrolled ancestor that carries an element along; `null` if there is none, or it floats. */
function scrollerOf(element: Element): Element | null {
  for (const ancestor of lineageOf(element)) {
    if (ancestor !== element && ancestor.scrollTop > 0) return ancestor;
    if (/fixed|sticky/.test(getComputedStyle(ancestor).position)) return null;
  }
  return null;
}

function findLine(isGoing: (element: Element) => boolean): Element | undefined {
  let fallback: Element | undefined;
  for (const down of PROBE_HEIGHTS) {
    for (const across of PROBE_WIDTHS) {
      const line = document
        .elementsFromPoint(innerWidth * across, innerHeight * down)
        .find((element) => !lineageOf(element).some(isGoing) && scrollerOf(element));
      if (!line || isPageElement(line)) continue;
      if (rectOf(line).height < innerHeight) return line;
      fallback ??= line;
    }
  }
  return fallback;
}

/** Whether the page, or the pane that an app scrolls in its place, has left its top. */
function isScrolled(): boolean {
  const scrollsItself = document.documentElement.scrollHeight > innerHeight + 1;
  return (
    scrollY > 0 ||
    (!scrollsItself &&
      document
        .elementsFromPoint(innerWidth / 2, innerHeight / 2)
        .some((element) => element.scrollTop > 0))
  );
}

/**
 * Notes the line being read, and returns the step that scrolls it back to where it was. Browsers'
 * own scroll anchoring gives up when an ancestor's layout changes, and pages can turn it off.
 */
export function holdReadingPosition(isGoing: (element: Element) => boolean): () => void {
  const line = isScrolled() ? findLine(isGoing) : undefined;
  if (!line) return () => undefined;
  const { top } = rectOf(line);
  const scroller = scrollerOf(line);
  return () => {
    const box = rectOf(line);
    if (box.height > 0 && Math.abs(box.top - top) >= 1)
      scroller?.scrollBy({ top: box.top - top, behavior: 'instant' });
  };
}

/** Nobody is reading yet while the page loads, and measuring would force a layout. */
export function holdOnceLoaded(isGoing: (element: Element) => boolean): () => void {
  return document.readyState === 'complete' ? holdReadingPosition(isGoing) : () => undefined;
}
