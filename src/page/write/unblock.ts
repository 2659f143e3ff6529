import { childElements, getAttribute, isVisible, rectOf, selectAll } from '../read/dom';
import { liftAttribute } from './lift-attribute';
import { repair, type Change } from './repair-marks';

const WRAPPER_LEVELS = 3;
const MAX_PARTS = 150;
const LOCKED = /hidden|clip/;

function unpinBody(style: CSSStyleDeclaration): Change {
  // A pinned body keeps the reader's place as a negative offset.
  const offset = -parseFloat(style.top) || 0;
  return () => {
    const undo = repair(document.body, 'unpin')();
    if (offset > 0) scrollTo({ top: offset, behavior: 'instant' });
    return undo;
  };
}

function planScrolling(): Change[] {
  const { documentElement: root, body } = document;
  // A web app pins its body too, but then it has nothing to scroll to.
  const overflows = Math.max(root.scrollHeight, body.scrollHeight) > innerHeight + 1;
  const [rootStyle, bodyStyle] = [getComputedStyle(root), getComputedStyle(body)];
  const changes: Change[] = [];
  if (LOCKED.test(rootStyle.overflowY)) changes.push(repair(root, 'scroll'));
  if (overflows && rootStyle.position === 'fixed') changes.push(repair(root, 'unpin'));
  if (LOCKED.test(bodyStyle.overflowY)) changes.push(repair(body, 'overflow'));
  if (overflows && bodyStyle.position === 'fixed') changes.push(unpinBody(bodyStyle));
  return changes;
}

/** A closed drawer is inert for a reason of its own. */
function isTuckedAway(element: Element): boolean {
  if (!/fixed|absolute/.test(getComputedStyle(element).position)) return false;
  const { left, right } = rectOf(element);
  return right <= 10 || left >= innerWidth - 10;
}

function wrapsContent(element: Element): boolean {
  // Inside the article itself, blur is a paywall's.
  const isArticle =
    Element.prototype.matches.call(element, 'main, article') ||
    childElements(element).some((child) => child instanceof HTMLHeadingElement);
  return !isArticle && Element.prototype.querySelector.call(element, 'main, article, h1') !== null;
}

/** The page's outermost visible parts: what a modal blurs or disables. */
function outerParts(isHidden: (element: Element) => boolean): Element[] {
  const parts: Element[] = [document.documentElement, document.body];
  let wrapper: Element | undefined = document.body;
  for (let level = 0; wrapper && level < WRAPPER_LEVELS; level++) {
    const shown: Element[] = childElements(wrapper)
      .slice(0, MAX_PARTS)
      .filter((element) => !isHidden(element) && isVisible(element) && !isTuckedAway(element));
    parts.push(...shown);
    wrapper = shown.find(wrapsContent);
  }
  return parts;
}

/** Undoes what a modal does to the page behind it: scroll lock, blur, and, given `overlayRemains`, being out of reach. */
export function planUnblocking(
  isHidden: (element: Element) => boolean,
  overlayRemains: (() => boolean) | null,
): Change[] {
  const changes = planScrolling();
  for (const part of outerParts(isHidden)) {
    const style = getComputedStyle(part);
    const isDecoration =
      part !== document.body &&
      (style.position === 'fixed' || style.position === 'absolute') &&
      selectAll(part, 'p, a, h1').length === 0;
    if (isDecoration || part.childNodes.length === 0) continue;
    if (style.filter.includes('blur')) changes.push(repair(part, 'sharp'));
    if (style.pointerEvents === 'none' && style.position !== 'fixed')
      changes.push(repair(part, 'clickable'));
    if (!overlayRemains) continue;
    if (getAttribute.call(part, 'inert') !== null)
      changes.push(liftAttribute(part, 'inert', overlayRemains));
    if (getAttribute.call(part, 'aria-hidden') === 'true')
      changes.push(liftAttribute(part, 'aria-hidden', overlayRemains));
  }
  return changes;
}
