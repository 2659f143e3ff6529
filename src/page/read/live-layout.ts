import type { Box, Layout, Paint } from '../../engine/snapshot/layout';
import { isRendered, rectOf } from './dom';
import { mayBeFixedOrUnrendered } from './offset-parent';

const TRANSLUCENT = /^rgba\(.*, (0?\.\d+)\)$|\/ (0?\.\d+)\)$/;

export function boxOf(element: Element): Box | null {
  const { x, y, width, height } = rectOf(element);
  const exists =
    width > 0 ||
    height > 0 ||
    isRendered(element) ||
    getComputedStyle(element).display === 'contents';
  return exists ? { x, y, width, height } : null;
}

function flowOf(element: Element): ReturnType<Layout['flow']> {
  if (!(element instanceof HTMLElement) || !mayBeFixedOrUnrendered(element)) return 'normal';
  const style = getComputedStyle(element);
  if (style.display === 'none') return 'unrendered';
  return style.position === 'fixed' ? 'fixed' : 'normal';
}

function paintOf(element: Element): Paint {
  const style = getComputedStyle(element);
  let moving: boolean | undefined;
  const isMoving = (): boolean =>
    (moving ??= Element.prototype.getAnimations.call(element).length > 0);
  // Getters, because most callers want only the position.
  return {
    position: style.position,
    get zIndex() {
      return Number(style.zIndex) || 0;
    },
    get moving() {
      return isMoving();
    },
    get showing() {
      return style.visibility === 'visible' && (Number(style.opacity) > 0 || isMoving());
    },
    get tinted() {
      const faded = Number(style.opacity) < 1 && style.backgroundColor !== 'rgba(0, 0, 0, 0)';
      return faded || TRANSLUCENT.test(style.backgroundColor) || style.backdropFilter !== 'none';
    },
    get takesClicks() {
      return style.pointerEvents !== 'none';
    },
  };
}

/** Rendered evidence for captured elements. Nothing is written between its reads. */
export function liveLayout(elements: Element[]): Layout {
  const boxes = new Map<number, Box | null>();
  return {
    viewport: { width: innerWidth, height: innerHeight },
    scroll: { x: scrollX, y: scrollY },
    box(node: number): Box | null {
      if (!boxes.has(node)) boxes.set(node, boxOf(elements[node]));
      return boxes.get(node) ?? null;
    },
    flow: (node) => flowOf(elements[node]),
    paint: (node) => paintOf(elements[node]),
  };
}
