import { isPageElement, localName, parentNode } from './dom';
import { shadowRootOf } from './shadow-root';

const MAX_LEVELS = 4;

function shows(node: Node): boolean {
  if (node instanceof Element) return !/^(?:source|style)$/.test(localName.call(node));
  return node instanceof Text && node.data.trim() !== '';
}

/** The picture with the link and boxes that hold nothing else, which would stay as a hole. */
export function wrapperOf(picture: Element): Element {
  let top = picture;
  for (let level = 0; level < MAX_LEVELS; level++) {
    const parent = parentNode.call(top);
    const box = parent instanceof ShadowRoot ? parent.host : parent;
    // A table's other cells would shift, and a script may fill a landmark or a custom element later.
    if (!(box instanceof Element) || isPageElement(box)) break;
    if (!/^(?:a|picture|span|div|p|figure|center|li|aside|ins)$/.test(localName.call(box))) break;
    // A host shows its shadow tree, whatever its own children are.
    const { childNodes } = shadowRootOf(box, true) ?? box;
    if ([...childNodes].some((child) => child !== top && shows(child))) break;
    top = box;
  }
  return top;
}
