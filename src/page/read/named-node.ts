import type { NamedNode } from '../../engine/selectors/parts';
import { childElements, getAttribute, localName, parentNode, previousElementSibling } from './dom';

/** In its own tree, since a selector crosses no shadow boundary. */
export function namedNodeOf(element: Element): NamedNode {
  const [tag, parent] = [localName.call(element), parentNode.call(element)];
  return {
    tag,
    classes: getAttribute.call(element, 'class') ?? '',
    id: getAttribute.call(element, 'id') ?? '',
    parent: () => (parent instanceof Element ? namedNodeOf(parent) : null),
    children: () => childElements(element).map(namedNodeOf),
    ordinal() {
      let ordinal = 0;
      for (let kin: Element | null = element; kin; kin = previousElementSibling.call(kin))
        if (localName.call(kin) === tag) ordinal++;
      return ordinal;
    },
  };
}
