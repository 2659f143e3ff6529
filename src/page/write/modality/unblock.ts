import { getAttribute, isPageElement, rectOf, selectAll } from '../../read/dom';
import { liftAttribute } from '../lift-attribute';
import { repair, type Change } from '../repair-marks';
import { wrapsContent } from './outer-parts';

function holdsPage(part: Element): boolean {
  return isPageElement(part) || wrapsContent(part) || part.localName === 'main';
}

/** Whether the content itself is blurred, dimmed or out of reach, and not only a menu or a picture. */
export function isContentDisabled(parts: Element[]): boolean {
  const isLargeAndInert = (part: Element): boolean =>
    getAttribute.call(part, 'inert') !== null && rectOf(part).height > innerHeight / 2;
  return (
    parts.some(isLargeAndInert) || planUnblocking(parts.filter(holdsPage), () => true).length > 0
  );
}

/** Undoes what a modal does to the parts behind it: blur, dimming and, given `overlayRemains`, being out of reach. */
export function planUnblocking(parts: Element[], overlayRemains: (() => boolean) | null): Change[] {
  const changes: Change[] = [];
  for (const part of parts) {
    const style = getComputedStyle(part);
    const isDecoration =
      part !== document.body &&
      (style.position === 'fixed' || style.position === 'absolute') &&
      selectAll(part, 'p, a, h1').length === 0;
    if (isDecoration || part.childNodes.length === 0) continue;
    // A part of the page may be dim by design, but not the whole of it.
    const isWhole = !isPageElement(part) && holdsPage(part);
    if (style.filter.includes('blur') || (isWhole && /brightness\(0|grayscale/.test(style.filter)))
      changes.push(repair(part, 'sharp'));
    if (isWhole && Number(style.opacity) < 0.8 && part.getAnimations().length === 0)
      changes.push(repair(part, 'opaque'));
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

/** An app may forbid selection of its own accord, so this is only for the page behind a modal. */
export function planSelection(parts: Element[]): Change[] {
  return parts
    .filter(holdsPage)
    .filter((part) => getComputedStyle(part).userSelect === 'none')
    .map((part) => repair(part, 'selectable'));
}
