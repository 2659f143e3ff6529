import { isLargeEnoughForText, isSameShape } from '../../../engine/pixels/limits';
import type { Box, Size } from '../../../engine/snapshot/layout';
import { isVisible, rectOf } from '../../../page/read/dom';
import type { PictureQuestion, Purpose } from '../../../protocol/picture-messages';
import { pack, samplePicture } from '../sample-picture';
import { isAltered, isCovered } from './obscured';

export interface Question {
  asked: PictureQuestion;
  /** The share of the picture that is read. */
  share: number;
}

export function sizeOf({ naturalWidth, naturalHeight }: HTMLImageElement): Size {
  return { width: naturalWidth, height: naturalHeight };
}

/** Drawn beside the canvas, it is not decoded, and still taints it. */
function isWithheld(picture: HTMLImageElement): boolean {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  context?.drawImage(picture, 2, 2, 1, 1);
  try {
    context?.getImageData(0, 0, 1, 1);
    return false;
  } catch {
    return true;
  }
}

/** From the picture that the page has already loaded; `null` if its pixels are withheld. */
export function askByPixels(picture: HTMLImageElement, purpose: Purpose): Question | null {
  if (isWithheld(picture)) return null;
  const size = sizeOf(picture);
  const sample = samplePicture(picture, size, purpose);
  const share = (sample.height * size.width) / (sample.width * size.height);
  return { asked: { ...size, purpose, source: { sample: pack(sample) } }, share };
}

/** Where the picture is drawn, in the window. */
function drawnBoxOf(picture: HTMLImageElement): Box {
  const [outer, style] = [rectOf(picture), getComputedStyle(picture)];
  const [left, top, right, bottom] = ['left', 'top', 'right', 'bottom'].map(
    (side) =>
      parseFloat(style.getPropertyValue(`border-${side}-width`)) +
      parseFloat(style.getPropertyValue(`padding-${side}`)),
  );
  const room = { width: outer.width - left - right, height: outer.height - top - bottom };
  const { width, height } = sizeOf(picture);
  const scale = Math.min(room.width / width, room.height / height);
  const size =
    style.objectFit === 'contain' ? { width: scale * width, height: scale * height } : room;
  return {
    x: outer.x + left + (room.width - size.width) / 2,
    y: outer.y + top + (room.height - size.height) / 2,
    ...size,
  };
}

function partInWindow({ x, y, width, height }: Box): Box {
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  const [right, bottom] = [Math.min(innerWidth, x + width), Math.min(innerHeight, y + height)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** `null` unless enough of it shows: all of it for a match, and a good part for text. */
export function askByScreen(picture: HTMLImageElement, purpose: Purpose): Question | null {
  if (document.hidden || visualViewport?.scale !== 1 || !isVisible(picture)) return null;
  const [size, box] = [sizeOf(picture), drawnBoxOf(picture)];
  const part = partInWindow(box);
  if (!(part.width > 4 && part.height > 4)) return null;
  const share = (part.width * part.height) / (box.width * box.height);
  // Stretching changes no attribute, and cropping changes them all.
  const isUncropped =
    getComputedStyle(picture).objectFit === 'fill' ||
    isSameShape(box.width / box.height, size.width / size.height);
  const shows =
    purpose === 'match'
      ? share > 0.995 && isUncropped
      : isLargeEnoughForText(part) && (share > 0.6 || part.height > 0.4 * innerHeight);
  // A tall scan always passes under a site's bar, and the rest of it is enough.
  const probed =
    purpose === 'match' ? part : { ...part, y: part.y + part.height / 4, height: part.height / 2 };
  if (!shows || isAltered(picture) || isCovered(picture, probed)) return null;
  const [x, y, width, height] = [part.x, part.y, part.width, part.height].map(
    (length) => length / innerWidth,
  );
  return { asked: { ...size, purpose, source: { onScreen: { x, y, width, height } } }, share };
}

/** Whether the picture still shows where it did when `question` was put. */
export function hasStayed(picture: HTMLImageElement, { asked }: Question): boolean {
  return JSON.stringify(askByScreen(picture, asked.purpose)?.asked) === JSON.stringify(asked);
}
