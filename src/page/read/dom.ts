/** The tag of the on-page tools' one element, which is never read. */
export const INSPECTOR_TAG = 'winnow-inspector';

/** The tag of the element that holds Winnow's notices, which is never read either. */
export const NOTICE_TAG = 'winnow-notice';

/** Of the attributes that Winnow sets. */
export const MARK_PREFIX = 'data-winnow-';

// A form's fields shadow its properties (`<input name="parentNode">`), so page elements are read
// through the prototypes. That also keeps these call sites fast across the many element classes.

function getter<Owner, Key extends keyof Owner>(
  prototype: Owner,
  key: Key,
): (this: Owner) => Owner[Key] {
  // oxlint-disable-next-line typescript/unbound-method
  return Object.getOwnPropertyDescriptor(prototype, key)?.get as (this: Owner) => Owner[Key];
}

export const firstChild = getter(Node.prototype, 'firstChild');
export const nextSibling = getter(Node.prototype, 'nextSibling');
export const parentNode = getter(Node.prototype, 'parentNode');
export const nodeType = getter(Node.prototype, 'nodeType');
export const textContent = getter(Node.prototype, 'textContent');
export const firstElementChild = getter(Element.prototype, 'firstElementChild');
export const previousElementSibling = getter(Element.prototype, 'previousElementSibling');
export const localName = getter(Element.prototype, 'localName');
export const openShadowRoot = getter(Element.prototype, 'shadowRoot');
export const offsetParent = getter(HTMLElement.prototype, 'offsetParent');
const assignedSlot = getter(Element.prototype, 'assignedSlot');
const children = getter(Element.prototype, 'children');

/* oxlint-disable typescript/unbound-method */
export const { getAttribute, getAttributeNames, setAttribute, removeAttribute } = Element.prototype;
const { getBoundingClientRect, checkVisibility, querySelectorAll, getElementsByTagName } =
  Element.prototype;
const { compareDocumentPosition } = Node.prototype;
/* oxlint-enable typescript/unbound-method */

export function rectOf(element: Element): DOMRect {
  return getBoundingClientRect.call(element);
}

export function isRendered(element: Element): boolean {
  return checkVisibility.call(element);
}

export function isVisible(element: Element): boolean {
  return checkVisibility.call(element, { opacityProperty: true, visibilityProperty: true });
}

export function childElements(element: Element, limit: number = Infinity): Element[] {
  return Array.prototype.slice.call(children.call(element), 0, limit) as Element[];
}

export function selectAll(element: Element, selector: string): Element[] {
  return [...querySelectorAll.call(element, selector)];
}

export function countElements(element: Element): number {
  return getElementsByTagName.call(element, '*').length;
}

/** Whether `inner` is `outer` or lies in it, as rendered. */
export function holds(outer: Element, inner: Element): boolean {
  return lineageOf(inner).includes(outer);
}

/** For sorting into page order. */
export function comparePosition(first: Element, second: Element): number {
  return compareDocumentPosition.call(first, second) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

/** The parent as rendered, across shadow boundaries. */
export function parentOf(node: Node): Element | null {
  const parent = (node instanceof Element && assignedSlot.call(node)) || parentNode.call(node);
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : null;
}

/** The node, if it is an element, and its ancestors. */
export function lineageOf(node: Node): Element[] {
  const lineage: Element[] = [];
  for (
    let element = node instanceof Element ? node : parentOf(node);
    element;
    element = parentOf(element)
  )
    lineage.push(element);
  return lineage;
}

/** `null` while the page itself has the focus. */
export function deepActiveElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element && !isPageElement(element) ? element : null;
}

export function isPageElement(element: Element): boolean {
  return element === document.documentElement || element === document.body;
}
