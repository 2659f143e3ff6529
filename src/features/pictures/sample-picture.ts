import { sampleOf, type Sample } from '../../engine/pixels/grey';
import { MAX_SAMPLE } from '../../engine/pixels/limits';
import type { Box, Size } from '../../engine/snapshot/layout';
import type { PackedSample, Purpose } from '../../protocol/picture-messages';

const MATCH_AREA = 160 * 160;

/**
 * Scales a picture, or a box of it, down and reads it. Of a very tall picture, text is sought in the middle
 * only. Throws a `SecurityError` where the browser withholds the pixels.
 */
export function samplePicture(
  source: CanvasImageSource,
  part: Size | Box,
  purpose: Purpose,
): Sample {
  const scale = Math.min(
    MAX_SAMPLE.width / part.width,
    purpose === 'text'
      ? 1
      : Math.min(
          MAX_SAMPLE.height / part.height,
          Math.sqrt(MATCH_AREA / (part.width * part.height)),
        ),
  );
  const [width, fullHeight] = [part.width, part.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const height = Math.min(fullHeight, MAX_SAMPLE.height);
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas.');
  context.imageSmoothingQuality = 'medium';
  const top = Math.round((height - fullHeight) / 2);
  if ('x' in part)
    context.drawImage(source, part.x, part.y, part.width, part.height, 0, top, width, fullHeight);
  else context.drawImage(source, 0, top, width, fullHeight);
  return sampleOf(context.getImageData(0, 0, width, height).data, { width, height });
}

export function pack(sample: Sample): PackedSample {
  let bytes = '';
  for (let at = 0; at < sample.data.length; at += 8192)
    bytes += Reflect.apply(
      String.fromCharCode,
      null,
      sample.data.subarray(at, at + 8192),
    ) as string;
  return { ...sample, data: btoa(bytes) };
}

export function unpack(packed: PackedSample): Sample {
  const bytes = atob(packed.data);
  if (bytes.length !== packed.width * packed.height)
    throw new Error('The picture has not as many pixels as its size says.');
  const data = new Uint8Array(bytes.length);
  for (let at = 0; at < data.length; at++) data[at] = bytes.charCodeAt(at);
  return { ...packed, data };
}
