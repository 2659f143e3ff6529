import type { Box, Decoration, Layout, Paint, Size } from './layout';
import { NO_DECORATION, UNSTYLED_BOX, UNSTYLED_PAINT, UNSTYLED_VIEWPORT } from './unstyled-layout';

/** What the page is asked to measure, as nodes. */
export interface Questions {
  /** Whether each is fixed, which costs far less than its position. */
  sweep: number[];
  positions: number[];
  boxes: number[];
  paints: number[];
  decorations: number[];
}

/**
 * A node that is left out is not rendered, or not positioned. One that turns out to be positioned
 * comes with its box and paint, which are sure to be wanted next.
 */
export interface Measurements {
  viewport: Size;
  scroll: { x: number; y: number };
  boxes: [node: number, x: number, y: number, width: number, height: number][];
  paints: [node: number, paint: Paint][];
  decorations: [node: number, decoration: Decoration][];
}

type Kind = keyof Questions;
const KINDS: Kind[] = ['sweep', 'positions', 'boxes', 'paints', 'decorations'];

function noNodes(): Record<Kind, Set<number>> {
  return {
    sweep: new Set(),
    positions: new Set(),
    boxes: new Set(),
    paints: new Set(),
    decorations: new Set(),
  };
}

/**
 * The layout as far as the page has measured it. Anything else is noted as a question and answered
 * with a plain guess, so a trial run of Calm finds out what it needs.
 */
export class MeasuredLayout implements Layout {
  viewport = UNSTYLED_VIEWPORT;
  scroll = { x: 0, y: 0 };
  readonly #asked = noNodes();
  #wanted = noNodes();
  readonly #boxes = new Map<number, Box>();
  readonly #paints = new Map<number, Paint>();
  readonly #decorations = new Map<number, Decoration>();

  box(node: number): Box | null {
    return this.#boxes.get(node) ?? (this.#isAsked('boxes', node) ? null : UNSTYLED_BOX);
  }

  isFixed(node: number): boolean {
    return this.#paintFor('sweep', node).position === 'fixed';
  }

  position(node: number): string {
    return this.#paintFor('positions', node).position;
  }

  paint(node: number): Paint {
    return this.#paintFor('paints', node);
  }

  decoration(node: number): Decoration {
    const decoration = this.#decorations.get(node);
    if (!decoration) this.#isAsked('decorations', node);
    return decoration ?? NO_DECORATION;
  }

  /** `null` if nothing has been guessed since the last call. */
  takeQuestions(): Questions | null {
    const wanted = this.#wanted;
    if (KINDS.every((kind) => wanted[kind].size === 0)) return null;
    this.#wanted = noNodes();
    for (const kind of KINDS) for (const node of wanted[kind]) this.#asked[kind].add(node);
    const [sweep, positions, boxes, paints, decorations] = KINDS.map((kind) => [...wanted[kind]]);
    return { sweep, positions, boxes, paints, decorations };
  }

  add({ viewport, scroll, boxes, paints, decorations }: Measurements): void {
    Object.assign(this, { viewport, scroll });
    for (const [node, x, y, width, height] of boxes) this.#boxes.set(node, { x, y, width, height });
    for (const [node, paint] of paints) this.#paints.set(node, paint);
    for (const [node, decoration] of decorations) this.#decorations.set(node, decoration);
  }

  #paintFor(kind: Kind, node: number): Paint {
    const paint = this.#paints.get(node);
    if (!paint) this.#isAsked(kind, node);
    return paint ?? UNSTYLED_PAINT;
  }

  #isAsked(kind: Kind, node: number): boolean {
    const isAsked = this.#asked[kind].has(node);
    if (!isAsked) this.#wanted[kind].add(node);
    return isAsked;
  }
}
