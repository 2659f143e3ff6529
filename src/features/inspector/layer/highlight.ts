import { CATEGORY_COLOURS } from '../../../ui/category-colours';
import { create, type Layer } from './layer';
import { createOutline, place, scrollTo, visibleRectOf } from './outline';

const SHOWN_MILLISECONDS = 4000;

export function closeLater(layer: Layer, milliseconds: number): void {
  const timer = setTimeout(() => layer.close(), milliseconds);
  layer.signal.addEventListener('abort', () => clearTimeout(timer));
}

export function highlight(layer: Layer, element: Element, onEnd: () => void): void {
  const outline = createOutline('spotlight', CATEGORY_COLOURS.ad, '');
  layer.sheet.append(outline);
  layer.signal.addEventListener('abort', onEnd);
  scrollTo(element);
  layer.redrawWith(() => place(outline, visibleRectOf(element)));
  closeLater(layer, SHOWN_MILLISECONDS);
}

export function notify(layer: Layer, text: string): void {
  const bar = create('div', 'bar', text);
  bar.role = 'status';
  layer.sheet.append(bar);
  closeLater(layer, SHOWN_MILLISECONDS);
}
