import { coverOf } from '../../engine/snapshot/layout';
import { childElements, isPageElement, lineageOf, rectOf, selectAll } from './dom';

const MAX_SLIDES = 100;
const MIN_CANVAS_COVER = 0.2;

export function isTransformed(element: Element): boolean {
  const { transform, willChange } = getComputedStyle(element);
  return transform !== 'none' || willChange.includes('transform');
}

function isWindowHigh(element: Element): boolean {
  return Math.abs(rectOf(element).height - innerHeight) <= 2;
}

/** Whether `content` is on one of a stack of slides, each as high as the window, with little else beside them. */
export function isDeck(content: Element): boolean {
  const lineage = lineageOf(content);
  return lineage.some((slide, depth) => {
    if (isPageElement(slide) || !isWindowHigh(slide)) return false;
    const stacked = childElements(lineage[depth + 1], MAX_SLIDES).filter(
      (part) => rectOf(part).height > 0 && getComputedStyle(part).position !== 'fixed',
    );
    const slides = stacked.filter(isWindowHigh);
    const tops = new Set(slides.map((part) => rectOf(part).top));
    return tops.size >= 2 && 2 * slides.length >= stacked.length;
  });
}

/** A game or a drawing takes the keys for its own. */
export function showsCanvas(): boolean {
  return selectAll(document.documentElement, 'canvas').some((canvas) => {
    const box = rectOf(canvas);
    const cover = coverOf(box, { width: innerWidth, height: innerHeight });
    return cover > MIN_CANVAS_COVER && getComputedStyle(canvas).position !== 'fixed';
  });
}

/** Such a page may lock the browser's scrolling of its own accord, and move its content by script. */
export function mayScrollByScript(content: Element): boolean {
  const isTrack = (part: Element): boolean =>
    !isPageElement(part) && rectOf(part).height > innerHeight && isTransformed(part);
  return isDeck(content) || showsCanvas() || lineageOf(content).some(isTrack);
}
