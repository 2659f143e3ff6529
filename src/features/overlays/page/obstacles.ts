import type { ReasonCode } from '../../../engine/verdict';
import { childElements, holds, isRendered, isVisible, selectAll } from '../../../page/read/dom';
import { hitStacks, isBare, layerOverPage } from '../../../page/read/window-cover';
import type { Lifted } from '../../../page/write/modality/modality';
import { ignoresPointer } from '../../../page/write/modality/root-class';

const MIN_LINKS = 3;
const MAX_LINKS = 200;

/** Some sites draw nothing until they have had their answer. What `overlays` show does not count. */
export function isPageBlank(overlays: Element[] = []): boolean {
  const shows = (part: Element): boolean => {
    if (overlays.includes(part)) return false;
    if (overlays.some((overlay) => holds(part, overlay))) return childElements(part).some(shows);
    const style = getComputedStyle(part);
    const isFaded = style.opacity === '0' && part.getAnimations().length === 0;
    if (style.display === 'none' || isFaded) return false;
    const [only, another] = childElements(part).filter(isRendered);
    const hasOwnText = [...part.childNodes].some(
      (node) => node instanceof Text && node.data.trim(),
    );
    return only && !another && !hasOwnText && !part.shadowRoot ? shows(only) : !isBare(part);
  };
  return !childElements(document.body).some(shows);
}

function isCovered(lifted: readonly Lifted[]): boolean {
  return hitStacks().every((stack) => {
    const layer = layerOverPage(stack);
    return layer && lifted.some(({ element }) => holds(layer, element));
  });
}

/** The page's links are all inert, or have all been taken out of the order of Tab. */
function isOutOfReach(): boolean {
  const links = selectAll(document.body, 'a[href]').slice(0, MAX_LINKS).filter(isVisible);
  return (
    links.length >= MIN_LINKS &&
    links.every((link) => link.matches('[tabindex="-1"], [inert], [inert] *'))
  );
}

/** Why the page cannot be used now that its modal has gone, as far as that shows without input. */
export function findObstacle(lifted: readonly Lifted[]): ReasonCode | null {
  if (isPageBlank()) return 'keptForBlankPage';
  if (isCovered(lifted)) return 'keptForCover';
  if (ignoresPointer()) return 'keptForClicks';
  return isOutOfReach() ? 'keptForKeyboard' : null;
}
