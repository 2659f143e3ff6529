import { selectAll } from '../../page/read/dom';
import { shadowRootOf } from '../../page/read/shadow-root';

/** What a slot or a shadow root shows in place of the element's own children. */
function standIns(element: Element): Node[] | undefined {
  if (element instanceof HTMLSlotElement) return element.assignedNodes({ flatten: true });
  const mayBeHost = element.localName.includes('-') || element.childElementCount === 0;
  const root = shadowRootOf(element, mayBeHost);
  return root ? [...root.childNodes] : undefined;
}

export function composedNodes(element: Element): Node[] {
  return standIns(element) ?? [...element.childNodes];
}

/** `root` and all that it holds, through shadow roots and slots. */
export function elementsIn(root: Element): Element[] {
  const found = new Set<Element>();
  const add = (top: Element): void => {
    for (const element of [top, ...selectAll(top, '*')]) {
      if (found.has(element)) continue;
      found.add(element);
      for (const node of standIns(element) ?? []) if (node instanceof Element) add(node);
    }
  };
  add(root);
  return [...found];
}
