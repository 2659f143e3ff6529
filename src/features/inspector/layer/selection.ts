import { childElements, isPageElement, lineageOf } from '../../../page/read/dom';
import { shadowRootOf } from '../../../page/read/shadow-root';
import { visibleRectOf } from './outline';

function areaOf(element: Element): number {
  const { width, height } = visibleRectOf(element);
  return width * height;
}

/** The picked element, which can grow to its ancestors and shrink back the same way. */
export class Selection {
  /** Innermost first. */
  #lineage: Element[];
  #index = 0;

  constructor(element: Element) {
    this.#lineage = lineageOf(element).filter((ancestor) => !isPageElement(ancestor));
  }

  get element(): Element {
    return this.#lineage[this.#index];
  }

  widen(): void {
    this.#index = Math.min(this.#index + 1, this.#lineage.length - 1);
  }

  /** Below where it began, it goes to the largest part. */
  narrow(): void {
    if (this.#index > 0) {
      this.#index--;
      return;
    }
    const root = shadowRootOf(this.element, true);
    const parts = root ? [...root.children] : childElements(this.element);
    const [largest] = parts
      .filter((part) => areaOf(part) > 0)
      .sort((a, b) => areaOf(b) - areaOf(a));
    if (largest) this.#lineage = [largest, ...this.#lineage];
  }
}
