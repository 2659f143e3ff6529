import type { Box, Size } from '../snapshot/layout';

export const REGIONS = ['top', 'bottom', 'left', 'right', 'centre'] as const;
export type Region = (typeof REGIONS)[number];

const EDGE_BAND = 300;
const SIDE_SHARE = 0.3;

/** Where a box lies in its frame: the page for a block in the flow, the window for an overlay. */
export function regionOf(box: Box, frame: Size): Region {
  const across = (box.x + box.width / 2) / frame.width;
  const side = across < SIDE_SHARE ? 'left' : across > 1 - SIDE_SHARE ? 'right' : undefined;
  if (side && box.height > box.width) return side;
  const band = Math.min(EDGE_BAND, frame.height / 4);
  const middle = box.y + box.height / 2;
  if (middle < band) return 'top';
  if (middle > frame.height - band) return 'bottom';
  const wide = box.width > frame.width / 2 && box.height < frame.height / 2;
  if (wide && box.y + box.height >= frame.height - band / 4) return 'bottom';
  return side ?? 'centre';
}
