// Pictures that only a stylesheet names. A fetched page has none, so they are no part of a block's holdings.
import { childElements } from './dom';
import { shadowRootOf } from './shadow-root';

/** A tile has fewer, and reading styles is slow. */
const MAX_PARTS = 40;
const LAYERS = [null, '::before', '::after'];

function partsIn(block: Element): Element[] {
  const parts = [block];
  for (let at = 0; at < parts.length && parts.length < MAX_PARTS; at++) {
    const shadowed = shadowRootOf(parts[at], false)?.children ?? [];
    parts.push(...[...shadowed].slice(0, MAX_PARTS), ...childElements(parts[at], MAX_PARTS));
  }
  return parts.slice(0, MAX_PARTS);
}

/** The position counts, since it chooses the picture from a sprite. */
function backgroundOf(part: Element, layer: string | null): string {
  const style = getComputedStyle(part, layer);
  const image = style.backgroundImage;
  return image && image !== 'none' ? `${image.slice(-2000)} ${style.backgroundPosition};` : '';
}

/** The background pictures of a block and its first parts. Empty if it has none. */
export function backdropOf(block: Element): string {
  return partsIn(block)
    .flatMap((part) => LAYERS.map((layer) => backgroundOf(part, layer)))
    .join('');
}
