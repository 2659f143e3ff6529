import type { Box } from '../../../engine/snapshot/layout';
import { INSPECTOR_TAG, lineageOf, localName } from '../../../page/read/dom';

/** As shares of the sides. The very corners are left to badges and rounding. */
const PROBES = [
  [0.5, 0.02],
  [0.15, 0.15],
  [0.85, 0.15],
  [0.02, 0.5],
  [0.5, 0.5],
  [0.98, 0.5],
  [0.15, 0.85],
  [0.85, 0.85],
  [0.5, 0.98],
];
/** Higher up, an animation is the page's and not the picture's. */
const ANIMATED_LEVELS = 4;

function paints(element: Element): boolean {
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  return (
    /^(?:img|video|canvas|iframe|svg)$/.test(localName.call(element)) ||
    backgroundImage !== 'none' ||
    backgroundColor !== 'rgba(0, 0, 0, 0)'
  );
}

/** Clipped, or under a bar or another slide, whose pixels would be taken for its own. A clear link is no cover. */
export function isCovered(picture: Element, { x, y, width, height }: Box): boolean {
  const tree = picture.getRootNode() as Document | ShadowRoot;
  const own = getComputedStyle(picture).pointerEvents === 'none' ? lineageOf(picture) : [picture];
  return PROBES.some(([across, down]) => {
    const stack = tree.elementsFromPoint(x + across * width, y + down * height);
    const depth = stack.findIndex((element) => own.includes(element));
    return (
      depth < 0 ||
      stack
        .slice(0, depth)
        .some((element) => localName.call(element) !== INSPECTOR_TAG && paints(element))
    );
  });
}

/** Faded, filtered or moving, as under the pointer or on its way in. */
export function isAltered(picture: Element): boolean {
  return lineageOf(picture).some((element, level) => {
    const { opacity, filter } = getComputedStyle(element);
    const moves =
      level < ANIMATED_LEVELS &&
      Element.prototype.getAnimations
        .call(element)
        .some(({ playState }) => playState === 'running');
    return moves || Number(opacity) < 1 || !/^(?:none|drop-shadow)/.test(filter);
  });
}

/** The picker's tinted outline is on the screen too. */
export function isUnderTools(): boolean {
  const top = document.elementFromPoint(1, 1);
  return top !== null && localName.call(top) === INSPECTOR_TAG;
}
