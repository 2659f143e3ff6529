import { rectOf, selectAll } from '../read/dom';
import { repair, type Change } from './repair-marks';
import { widthRepair } from './stylesheet';

const MAX_PICTURES = 12;
const MIN_WIDTH = 500;
/** Of the window. A wider one has no room to grow. */
const MAX_SHARE = 0.8;

/** Holds the first large picture to its width, which it would outgrow as the blocks beside it go. */
export function planLeadPicture(): Change | undefined {
  for (const picture of selectAll(document.documentElement, 'img').slice(0, MAX_PICTURES)) {
    const { width } = rectOf(picture);
    if (width < MIN_WIDTH) continue;
    const isFluid = width < MAX_SHARE * innerWidth && getComputedStyle(picture).maxWidth === '100%';
    return isFluid ? repair(picture, 'no-wider', widthRepair(width)) : undefined;
  }
  return undefined;
}
