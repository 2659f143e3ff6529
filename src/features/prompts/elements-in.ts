import { selectAll } from '../../page/read/dom';
import { shadowRootOf } from '../../page/read/shadow-root';

function composedChildren(element: Element): Element[] {
  if (element instanceof HTMLSlotElement) return element.assignedElements({ flatten: true });
  const mayBeHost = element.localName.includes('-') || element.childElementCount === 0;
  return [...(shadowRootOf(element, mayBeHost)?.children ?? [])];
}

/** `root` and all that it holds, through shadow roots and slots. */
export function elementsIn(root: Element): Element[] {
  const found = new Set<Element>();
  const add = (top: Element): void => {
    for (const element of [top, ...selectAll(top, '*')]) {
      if (found.has(element)) continue;
      found.add(element);
      composedChildren(element).forEach(add);
    }
  };
  add(root);
  return [...found];
}

/** In lower case. */
export function textIn(root: Element): string {
  const texts = elementsIn(root)
    .filter((element) => !Element.prototype.matches.call(element, 'script, style'))
    .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text));
  return texts
    .map(({ data }) => data)
    .join(' ')
    .replace(/\s+/g, ' ')
    .toLowerCase();
}
