import type { Size } from '../../engine/snapshot/layout';
import { holds, isPageElement, isVisible, lineageOf, rectOf, selectAll } from './dom';
import { mayBeFixedOrUnrendered } from './offset-parent';
import { shadowRootOf } from './shadow-root';

/** As shares of the window, the middle first. */
const POINTS = [
  [0.5, 0.5],
  [0.3, 0.25],
  [0.7, 0.75],
];
const SHOWN_WITHOUT_TEXT = 'img, video, canvas, iframe, embed, object, input, textarea, button, a';

export function fillsWindow({ width, height }: Size): boolean {
  return width >= 0.9 * innerWidth && height >= 0.9 * innerHeight;
}

function stackAt(root: Document | ShadowRoot, x: number, y: number): Element[] {
  const stack = root.elementsFromPoint(x, y);
  const inner = stack[0] && stack[0].getRootNode() === root && shadowRootOf(stack[0], true);
  return inner ? stackAt(inner, x, y) : stack;
}

/** What a click would go through at some points of the window, the topmost first. */
export function hitStacks(count: number = POINTS.length): Element[][] {
  return POINTS.slice(0, count).map(([x, y]) => stackAt(document, x * innerWidth, y * innerHeight));
}

function stackUnderMiddle(element: Element): Element[] {
  const { x, y, width, height } = rectOf(element);
  return stackAt(document, x + width / 2, y + height / 2);
}

/** What lies on top of an element's middle. Nothing, if the element itself takes no clicks there. */
export function layersOver(element: Element): Element[] {
  const stack = stackUnderMiddle(element);
  const depth = stack.findIndex((hit) => holds(element, hit));
  return depth < 0 ? [] : stack.slice(0, depth);
}

/** Over the whole page, unlike a picture's tint, which is pinned to its own box. */
function floats(element: Element): boolean {
  if (isPageElement(element)) return false;
  const { position } = getComputedStyle(element);
  if (position === 'absolute') return element.parentElement === document.body;
  return (
    position === 'fixed' && (!(element instanceof HTMLElement) || mayBeFixedOrUnrendered(element))
  );
}

/** The layer at the top of a stack, if it fills the window and has some of the page under it. */
export function layerOverPage([top, ...under]: Element[]): Element | undefined {
  const layer = top && lineageOf(top).findLast((part) => floats(part) && fillsWindow(rectOf(part)));
  if (!layer) return undefined;
  const isBeside = (element: Element): boolean =>
    !holds(layer, element) && !holds(element, layer) && element.textContent.trim() !== '';
  return under.some(isBeside) ? layer : undefined;
}

/** Whether an element is a modal, or is positioned right on top of an empty layer that covers the page. */
export function liesOnBackdrop(element: Element): boolean {
  if (!/fixed|absolute/.test(getComputedStyle(element).position)) return false;
  if (Element.prototype.matches.call(element, ':modal')) return true;
  const stack = stackUnderMiddle(element);
  const depth = stack.findLastIndex((hit) => holds(element, hit));
  const layer = depth < 0 ? undefined : stack.at(depth + 1);
  return (
    layer !== undefined &&
    floats(layer) &&
    Number(getComputedStyle(layer).zIndex) > 0 &&
    fillsWindow(rectOf(layer)) &&
    isBare(layer)
  );
}

/** Whether an element shows no text, picture or control. */
export function isBare(element: Element): boolean {
  const text = element instanceof HTMLElement ? element.innerText : element.textContent;
  return (
    text.trim() === '' &&
    !Element.prototype.matches.call(element, SHOWN_WITHOUT_TEXT) &&
    !selectAll(element, SHOWN_WITHOUT_TEXT).some(isVisible) &&
    ![element, ...selectAll(element, '*')].some((part) => shadowRootOf(part, false))
  );
}
