import type { Sample } from '../../../engine/pixels/grey';
import type { Address } from '../../../protocol/address';
import type { PictureQuestion } from '../../../protocol/picture-messages';
import { samplePicture, unpack } from '../sample-picture';
import { takeScreenshot } from './screenshot';

/** One screenshot serves all the pictures that need it, and is dropped at once. */
export async function readSamples(
  pictures: PictureQuestion[],
  address: Address,
): Promise<Sample[]> {
  let screen: ImageBitmap | undefined;
  const samples: Sample[] = [];
  try {
    for (const { source, purpose } of pictures) {
      if ('sample' in source) {
        samples.push(unpack(source.sample));
        continue;
      }
      screen ??= await takeScreenshot(address);
      const [unit, { x, y, width, height }] = [screen.width, source.onScreen];
      const part = { x: x * unit, y: y * unit, width: width * unit, height: height * unit };
      if (part.y + part.height > screen.height + 1)
        throw new Error('The picture is not on the screen.');
      samples.push(samplePicture(screen, part, purpose));
    }
  } finally {
    screen?.close();
  }
  return samples;
}
