import type { Size } from '../../snapshot/layout';

/** Shapes that little but an ad has. */
const BANNERS = [
  [728, 90],
  [970, 90],
  [970, 250],
  [970, 66],
  [468, 60],
  [234, 60],
  [320, 50],
  [300, 50],
  [320, 100],
  [160, 600],
  [120, 600],
  [300, 600],
  [300, 1050],
  [980, 120],
  [930, 180],
  [750, 100],
];
/** Shapes that a photo or a card can have too. */
const RECTANGLES = [
  [300, 250],
  [336, 280],
  [250, 250],
  [240, 400],
  [180, 150],
  [125, 125],
  [300, 100],
  [120, 240],
  [120, 60],
  [120, 90],
];
/** A slot as wide as its column is still as tall as the unit that it waits for. */
const SLOT_HEIGHTS = [90, 250, 280, 600];
const BORDER = 4;

export type AdShape = 'banner' | 'rectangle';

export function hasAdWidth({ width, height }: Size): boolean {
  return height >= 90 && [300, 728, 970].includes(Math.round(width));
}

export function hasAdHeight({ width, height }: Size): boolean {
  return width >= 300 && SLOT_HEIGHTS.some((unit) => Math.abs(height - unit) <= 1);
}

/** Which kind of standard ad unit (IAB) has this size, if any. */
export function adShapeOf(size: Size | null): AdShape | null {
  if (!size) return null;
  const fits = ([width, height]: number[]): boolean =>
    Math.abs(size.width - width) <= BORDER && Math.abs(size.height - height) <= BORDER;
  return BANNERS.some(fits) ? 'banner' : RECTANGLES.some(fits) ? 'rectangle' : null;
}
