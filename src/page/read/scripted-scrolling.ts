import { childElements, isPageElement, lineageOf, rectOf } from './dom';

const MAX_SLIDES = 100;

export function isTransformed(element: Element): boolean {
  const { transform, willChange } = getComputedStyle(element);
  return transform !== 'none' || willChange.includes('transform');
}

function isWindowHigh(element: Element): boolean {
  return Math.abs(rectOf(element).height - innerHeight) <= 2;
}

/** Whether `content` is on one of a stack of slides, each as high as the window, with at most a footer besides. */
export function isDeck(content: Element): boolean {
  const lineage = lineageOf(content);
  return lineage.some((slide, depth) => {
    if (isPageElement(slide) || !isWindowHigh(slide)) return false;
    const stacked = childElements(lineage[depth + 1], MAX_SLIDES).filter(
      (part) => rectOf(part).height > 0 && getComputedStyle(part).position !== 'fixed',
    );
    const slides = stacked.filter(isWindowHigh);
    const tops = new Set(slides.map((part) => rectOf(part).top));
    return tops.size >= 2 && stacked.length - slides.length <= 1;
  });
}

/** Such a page locks the browser's scrolling of its own accord, and moves its content by script. */
export function mayScrollByScript(content: Element): boolean {
  const isTrack = (part: Element): boolean =>
    !isPageElement(part) && rectOf(part).height > innerHeight && isTransformed(part);
  return isDeck(content) || lineageOf(content).some(isTrack);
}
