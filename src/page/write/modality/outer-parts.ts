import { childElements, isVisible, rectOf } from '../../read/dom';

const WRAPPER_LEVELS = 3;
const MAX_PARTS = 150;

/** A closed drawer is inert for a reason of its own. */
function isTuckedAway(element: Element): boolean {
  if (!/fixed|absolute/.test(getComputedStyle(element).position)) return false;
  const { left, right } = rectOf(element);
  return right <= 10 || left >= innerWidth - 10;
}

export function wrapsContent(element: Element): boolean {
  // Inside the article itself, blur is a paywall's.
  const isArticle =
    Element.prototype.matches.call(element, 'main, article') ||
    childElements(element).some((child) => child instanceof HTMLHeadingElement);
  return !isArticle && Element.prototype.querySelector.call(element, 'main, article, h1') !== null;
}

export function shownChildren(parent: Element, isHidden: (element: Element) => boolean): Element[] {
  return childElements(parent, MAX_PARTS).filter(
    (element) => !isHidden(element) && isVisible(element) && !isTuckedAway(element),
  );
}

/** The page's outermost visible parts: what an overlay blurs, disables or pushes aside. */
export function outerParts(isHidden: (element: Element) => boolean): Element[] {
  const parts: Element[] = [document.documentElement, document.body];
  let wrapper: Element | undefined = document.body;
  for (let level = 0; wrapper && level < WRAPPER_LEVELS; level++) {
    const shown = shownChildren(wrapper, isHidden);
    parts.push(...shown);
    wrapper = shown.find(wrapsContent);
  }
  return parts;
}
