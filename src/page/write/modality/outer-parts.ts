import { childElements, isVisible, lineageOf, rectOf, selectAll } from '../../read/dom';

const WRAPPER_LEVELS = 3;
const MAX_PARTS = 150;
/** A logo and a title. With more, each heads a card, which may be blurred for what it shows. */
const MAX_HEADINGS = 2;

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

/** A paywall leaves the title sharp, so a blur that takes it in is a modal's, however deep it lies. */
export function blurredAroundTitle(): Element[] {
  const headings = selectAll(document.documentElement, 'h1');
  if (headings.length > MAX_HEADINGS) return [];
  return headings
    .flatMap((heading) => lineageOf(heading))
    .filter((part) => getComputedStyle(part).filter.includes('blur'));
}
