import { childElements, isPageElement, localName, parentNode } from './dom';

const MAX_LEVELS = 4;

/** The picture with the link and boxes that hold nothing else, which would stay as a hole. */
export function wrapperOf(picture: Element): Element {
  let top = picture;
  for (let level = 0; level < MAX_LEVELS; level++) {
    const parent = parentNode.call(top);
    // A table's other cells would shift, and a script may fill a landmark or a custom element later.
    if (!(parent instanceof Element) || isPageElement(parent)) break;
    if (!/^(?:a|picture|span|div|p|figure|center|li|aside|ins)$/.test(localName.call(parent)))
      break;
    const parts = childElements(parent).filter((child) => localName.call(child) !== 'source');
    if (parts.length > 1 || parent.textContent.trim() !== '') break;
    top = parent;
  }
  return top;
}
