import { childElements, rectOf } from '../../../page/read/dom';
import { CATEGORY_COLOURS } from '../../../ui/category-colours';
import { create } from './layer';

/** What a tool's bar takes of the window's foot. */
const BAR_HEIGHT = 100;

/** A wrapper of floated or positioned children has no box of its own, and takes theirs. */
export function visibleRectOf(element: Element, depth = 3): DOMRect {
  const own = rectOf(element);
  if ((own.width > 1 && own.height > 1) || depth === 0) return own;
  const parts = childElements(element)
    .slice(0, 30)
    .map((child) => visibleRectOf(child, depth - 1))
    .filter(({ width, height }) => width > 1 && height > 1);
  if (parts.length === 0) return own;
  const [left, top] = [
    Math.min(...parts.map((part) => part.left)),
    Math.min(...parts.map((part) => part.top)),
  ];
  const [right, bottom] = [
    Math.max(...parts.map((part) => part.right)),
    Math.max(...parts.map((part) => part.bottom)),
  ];
  return new DOMRect(left, top, right - left, bottom - top);
}

export function createOutline(className: string, colour: string, label: string): HTMLElement {
  const outline = create(
    'div',
    `outline ${className}`,
    ...(label ? [create('span', 'tag', label)] : []),
  );
  outline.style.setProperty('--colour', colour);
  return outline;
}

export function place(outline: HTMLElement, { left, top, width, height }: DOMRect): void {
  outline.hidden = width < 2 || height < 2 || top > innerHeight || top + height < 0;
  if (outline.hidden) return;
  Object.assign(outline.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

export function scrollTo(element: Element): void {
  const block = visibleRectOf(element).height > innerHeight ? 'start' : 'center';
  Element.prototype.scrollIntoView.call(element, { block, behavior: 'instant' });
}

export function scrollToIfOutside(element: Element): void {
  const { top, bottom } = visibleRectOf(element);
  if (bottom <= 0 || top >= innerHeight - BAR_HEIGHT) scrollTo(element);
}

/** Fills `holder` with an outline for each element. */
export function outlineAll(holder: HTMLElement, elements: Element[]): void {
  holder.replaceChildren(
    ...elements.map((element) => {
      const outline = createOutline('removed', CATEGORY_COLOURS.ad, '');
      place(outline, visibleRectOf(element));
      return outline;
    }),
  );
}
