import type { Box, Decoration, Paint } from '../../engine/snapshot/layout';
import type { Measurements, Questions } from '../../engine/snapshot/measured-layout';
import { isRendered, rectOf } from './dom';
import { mayBeFixedOrUnrendered } from './offset-parent';

const TRANSLUCENT = /^rgba\(.*, (0?\.\d+)\)$|\/ (0?\.\d+)\)$/;
const GENERATED_TEXT = /^"(.{1,60})"/;
const QUESTIONS_PER_STEP = 500;

/** `null` for an element that is not rendered. */
export function boxOf(element: Element): Box | null {
  const { x, y, width, height } = rectOf(element);
  const exists =
    width > 0 ||
    height > 0 ||
    isRendered(element) ||
    getComputedStyle(element).display === 'contents';
  return exists ? { x, y, width, height } : null;
}

export function isTinted({
  opacity,
  backgroundColor,
  backdropFilter,
}: CSSStyleDeclaration): boolean {
  const isFaded = Number(opacity) < 1 && backgroundColor !== 'rgba(0, 0, 0, 0)';
  return isFaded || TRANSLUCENT.test(backgroundColor) || backdropFilter !== 'none';
}

function paintOf(element: Element, style: CSSStyleDeclaration): Paint {
  const { position } = style;
  const opacity = Number(style.opacity);
  const moving = Element.prototype.getAnimations.call(element).length > 0;
  return {
    position,
    zIndex: Number(style.zIndex) || 0,
    moving,
    showing: style.visibility === 'visible' && (opacity > 0 || moving),
    tinted: isTinted(style),
    takesClicks: style.pointerEvents !== 'none',
  };
}

function decorationOf(element: Element): Decoration {
  const style = getComputedStyle(element);
  const generated = (part: string): string =>
    GENERATED_TEXT.exec(getComputedStyle(element, part).content)?.[1] ?? '';
  return {
    text: generated('::before') || generated('::after'),
    hasPicture: style.backgroundImage.includes('url('),
    isBoxed:
      style.backgroundColor !== 'rgba(0, 0, 0, 0)' ||
      style.borderTopStyle !== 'none' ||
      style.boxShadow !== 'none',
    isInvisible:
      style.visibility !== 'visible' ||
      style.opacity === '0' ||
      style.fontSize === '0px' ||
      style.color === 'rgba(0, 0, 0, 0)',
  };
}

/** Answers the engine's questions about `elements`. It writes nothing, so it forces at most one layout. */
export class Measurer {
  readonly measurements: Measurements = {
    viewport: { width: innerWidth, height: innerHeight },
    scroll: { x: scrollX, y: scrollY },
    boxes: [],
    paints: [],
    decorations: [],
  };
  readonly #elements: Element[];
  readonly #questions: Questions;
  #done = 0;

  constructor(elements: Element[], questions: Questions) {
    this.#elements = elements;
    this.#questions = questions;
  }

  /** Measures some more, and returns whether any are left. */
  step(): boolean {
    const { sweep, positions, boxes, paints, decorations } = this.#questions;
    const [from, to] = [this.#done, (this.#done += QUESTIONS_PER_STEP)];
    for (const node of sweep.slice(from, to)) {
      const element = this.#elements[node];
      if (!(element instanceof HTMLElement) || mayBeFixedOrUnrendered(element))
        this.#addIfPositioned(node, 'fixed');
    }
    // What is fixed but has an offset parent is pinned to that, and does not float.
    for (const node of positions.slice(from, to)) this.#addIfPositioned(node, 'absolute', 'sticky');
    for (const node of boxes.slice(from, to)) this.#addBox(node);
    for (const node of paints.slice(from, to)) this.#addPaint(node);
    for (const node of decorations.slice(from, to))
      this.measurements.decorations.push([node, decorationOf(this.#elements[node])]);
    return Object.values(this.#questions).some((nodes: number[]) => to < nodes.length);
  }

  #addBox(node: number): void {
    const box = boxOf(this.#elements[node]);
    if (box) this.measurements.boxes.push([node, box.x, box.y, box.width, box.height]);
  }

  #addPaint(node: number): void {
    const element = this.#elements[node];
    this.measurements.paints.push([node, paintOf(element, getComputedStyle(element))]);
  }

  #addIfPositioned(node: number, ...wanted: string[]): void {
    const element = this.#elements[node];
    // The style of what is not rendered would have to be worked out just for this.
    if (!isRendered(element) || !wanted.includes(getComputedStyle(element).position)) return;
    this.#addBox(node);
    this.#addPaint(node);
  }
}
