import type { NamedNode } from '../../engine/selectors/parts';
import { childElements, getAttribute, localName, parentNode } from './dom';

/** In its own tree, since a selector crosses no shadow boundary. */
export function namedNodeOf(element: Element): NamedNode {
  const [tag, parent] = [localName.call(element), parentNode.call(element)];
  return {
    tag,
    classes: getAttribute.call(element, 'class') ?? '',
    id: getAttribute.call(element, 'id') ?? '',
    parent: () => (parent instanceof Element ? namedNodeOf(parent) : null),
    children: () => childElements(element).map(namedNodeOf),
    ordinal: () =>
      [...(parent?.childNodes ?? [])]
        .filter((other) => other instanceof Element && localName.call(other) === tag)
        .indexOf(element) + 1,
  };
}
