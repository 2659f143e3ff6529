import { isTinted } from '../../read/measure';
import { fillsWindow, isBare, layerOverPage } from '../../read/window-cover';
import { repair, type Change } from '../repair-marks';

const PSEUDO_ELEMENTS = [
  ['::before', 'no-before'],
  ['::after', 'no-after'],
] as const;

function isBackdrop(style: CSSStyleDeclaration): boolean {
  const { content, position, display, visibility, opacity, zIndex } = style;
  if (!/^["']\s*["']$/.test(content) || !/fixed|absolute/.test(position)) return false;
  if (display === 'none' || visibility !== 'visible' || Number(zIndex) < 0) return false;
  const isOver = Number(zIndex) > 0 && style.pointerEvents !== 'none';
  // A hero picture's tint is as large, but it is neither fixed nor raised.
  const isShade =
    opacity !== '0' && isTinted(style) && (position === 'fixed' || Number(zIndex) > 9);
  return (
    (isShade || (isOver && position === 'fixed')) &&
    fillsWindow({ width: parseFloat(style.width), height: parseFloat(style.height) })
  );
}

/** Backdrops that are pseudo-elements of `hosts`, which no walk of the tree finds. */
export function planPseudoBackdrops(hosts: Element[]): Change[] {
  return hosts.flatMap((host) =>
    PSEUDO_ELEMENTS.filter(([pseudo]) => isBackdrop(getComputedStyle(host, pseudo))).map(
      ([, name]) => repair(host, name),
    ),
  );
}

/** Whatever empty layer still takes the clicks that are meant for the page. */
export function planBareLayers(stacks: Element[][]): Change[] {
  const layers = new Set(stacks.flatMap((stack) => layerOverPage(stack) ?? []));
  return [...layers].filter(isBare).map((layer) => repair(layer, 'backdrop'));
}
