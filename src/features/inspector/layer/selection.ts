import {
  childElements,
  isPageElement,
  lineageOf,
  parentOf,
  selectAll,
} from '../../../page/read/dom';
import { shadowRootOf } from '../../../page/read/shadow-root';
import { visibleRectOf } from './outline';

function areaOf(element: Element): number {
  const { width, height } = visibleRectOf(element);
  return width * height;
}

function partsOf(element: Element): Element[] {
  const root = shadowRootOf(element, true);
  return (root ? [...root.children] : childElements(element)).filter((part) => areaOf(part) > 0);
}

/** An app's shell may be fixed too, but it holds the page's content. */
function isOverlay(element: Element): boolean {
  if (element instanceof HTMLDialogElement) return true;
  if (getComputedStyle(element).position !== 'fixed') return false;
  const lengthOf = ({ innerText }: HTMLElement): number => innerText.length;
  const isMostOfPage =
    element instanceof HTMLElement && lengthOf(element) > 0.8 * lengthOf(document.body);
  return !isMostOfPage && selectAll(element, 'main, [role="main"]').length === 0;
}

/** The picked element, which can grow to its ancestors and shrink back the same way. */
export class Selection {
  /** Innermost first. */
  #lineage: Element[] = [];
  #index = 0;

  /** In an overlay it starts at all of that, since a part of one is seldom what the user means. */
  constructor(element: Element) {
    this.#select(element);
    this.#index = Math.max(0, this.#lineage.findLastIndex(isOverlay));
  }

  get element(): Element {
    return this.#lineage[this.#index];
  }

  /** For a block that the page has drawn anew, which is taken as it is. */
  static exactly(element: Element): Selection {
    const selection = new Selection(element);
    selection.#index = 0;
    return selection;
  }

  widen(): void {
    this.#index = Math.min(this.#index + 1, this.#lineage.length - 1);
  }

  /** Below where it began, it goes to the largest part. */
  narrow(): void {
    // The page may have replaced the part that the selection grew from.
    if (this.#index > 0 && this.#lineage[this.#index - 1].isConnected) {
      this.#index--;
      return;
    }
    const [largest] = partsOf(this.element).sort((a, b) => areaOf(b) - areaOf(a));
    if (largest) this.#select(largest);
  }

  /** To the next block in page order, or the one before. Past the last sibling it goes on from the parent. */
  move(step: 1 | -1): void {
    for (const from of this.#lineage.slice(this.#index)) {
      const parent = parentOf(from);
      const siblings = parent ? partsOf(parent) : [];
      const next = siblings.includes(from) && siblings[siblings.indexOf(from) + step];
      if (next) return this.#select(next);
    }
  }

  #select(element: Element): void {
    this.#lineage = lineageOf(element).filter((ancestor) => !isPageElement(ancestor));
    this.#index = 0;
  }
}
