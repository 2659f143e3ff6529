import type { Box, Size } from '../snapshot/layout';
import type { Category } from '../verdict';

export const REGIONS = ['top', 'bottom', 'left', 'right', 'centre'] as const;
export type Region = (typeof REGIONS)[number];

const EDGE_BAND = 300;
const FOOTER_BAND = 1000;
const SIDE_SHARE = 0.3;
const SIDE_OFFSET = 260;

/** Where a box lies in its frame: the page for a block in the flow, the window for an overlay. */
export function regionOf(box: Box, frame: Size, category: Category): Region {
  // Either may be taller than the content of a short page, or be hidden column by column.
  const below = frame.height - box.y - box.height;
  if (category === 'footer' && below < Math.min(FOOTER_BAND, frame.height / 2)) return 'bottom';
  if (category === 'header' && box.y < frame.height / 4 && box.width >= box.height) return 'top';
  const across = (box.x + box.width / 2) / frame.width;
  const side = across < SIDE_SHARE ? 'left' : across > 1 - SIDE_SHARE ? 'right' : undefined;
  // In a large window most pages keep their width, and their columns stay near the middle.
  const isOffCentre = Math.abs(across - 0.5) * frame.width > SIDE_OFFSET;
  if ((side || isOffCentre) && box.height > box.width) return across < 0.5 ? 'left' : 'right';
  const band = Math.min(EDGE_BAND, frame.height / 4);
  const middle = box.y + box.height / 2;
  // The first block of a sidebar starts in the band, and reaches past it.
  if (middle < band) return side && box.y + box.height > band ? side : 'top';
  if (middle > frame.height - band) return 'bottom';
  if (box.width > frame.width / 2) {
    if (below <= band / 4 && box.y > band) return 'bottom';
    if (box.y <= band / 4 && below > band) return 'top';
  }
  return side ?? 'centre';
}
