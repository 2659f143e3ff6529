// A frame's nodes belong to another realm, where `instanceof` fails, so these go by type and tag.
import { getAttribute, localName, nodeType, textContent } from '../dom';
import { shadowRootOf } from '../shadow-root';

/* oxlint-disable typescript/unbound-method */
export const { closest, matches, querySelector } = Element.prototype;
/* oxlint-enable typescript/unbound-method */

export function isElement(node: Node): node is Element {
  return nodeType.call(node) === Node.ELEMENT_NODE;
}

export function isText(node: Node): node is Text {
  return nodeType.call(node) === Node.TEXT_NODE;
}

export function hasTag<Tag extends keyof HTMLElementTagNameMap>(
  element: Element,
  tag: Tag,
): element is HTMLElementTagNameMap[Tag] {
  return localName.call(element) === tag;
}

export function attributeOf(element: Element, name: string): string {
  return getAttribute.call(element, name) ?? '';
}

export function textIn(node: Node): string {
  return (textContent.call(node) ?? '').trim();
}

export function childrenAsShown(element: Element): Node[] {
  const assigned = hasTag(element, 'slot') ? element.assignedNodes() : [];
  if (assigned.length > 0) return assigned;
  const root = shadowRootOf(element, localName.call(element).includes('-'));
  return [...(Reflect.get(Node.prototype, 'childNodes', root ?? element) as NodeListOf<ChildNode>)];
}
