import type { PopupCorner } from '../../../protocol/tab-messages';
import { CATEGORY_COLOURS } from '../../../ui/category-colours';
import { counted } from '../../../ui/counted';
import { bringClearOfPopup } from './clear-of-popup';
import { create, type Layer } from './layer';
import { createOutline, outlineAll, place, visibleRectOf } from './outline';

const SHOWN_MILLISECONDS = 4000;

export function closeLater(layer: Layer, milliseconds: number): void {
  const timer = setTimeout(() => layer.close(), milliseconds);
  layer.signal.addEventListener('abort', () => clearTimeout(timer));
}

/** `matches` are those of a rule for the element, which the user is about to make. */
export function highlight(
  layer: Layer,
  element: Element,
  matches: Element[] | undefined,
  corner: PopupCorner,
  onEnd: () => void,
): void {
  const outline = createOutline('spotlight', CATEGORY_COLOURS.ad, '');
  const others = create('div', '');
  layer.sheet.append(outline, others);
  if (matches) layer.sheet.append(create('div', 'bar', counted('matches', matches.length)));
  layer.signal.addEventListener('abort', onEnd);
  bringClearOfPopup(element, corner, layer.signal);
  layer.redrawWith(() => {
    place(outline, visibleRectOf(element));
    outlineAll(others, matches ?? []);
  });
  closeLater(layer, SHOWN_MILLISECONDS);
}

export function notify(layer: Layer, text: string): void {
  const bar = create('div', 'bar', text);
  bar.role = 'status';
  layer.sheet.append(bar);
  closeLater(layer, SHOWN_MILLISECONDS);
}
