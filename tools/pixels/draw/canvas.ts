import type { Size } from '../../../src/engine/snapshot/layout';
import type { Dice } from './dice';

export type Pen = OffscreenCanvasRenderingContext2D;

export function newCanvas({ width, height }: Size, fill: string): Pen {
  const canvas = new OffscreenCanvas(Math.round(width), Math.round(height));
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The browser gave no canvas.');
  pen.fillStyle = fill;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  return pen;
}

export async function compress(
  { canvas }: Pen,
  type: string,
  quality: number,
): Promise<ImageBitmap> {
  return createImageBitmap(await canvas.convertToBlob({ type, quality }));
}

/** Skew, blur, uneven light, grain, specks, sometimes a fax's two tones, and JPEG. */
export function scan(
  source: OffscreenCanvas | ImageBitmap,
  paper: string,
  dice: Dice,
): Promise<ImageBitmap> {
  const { width, height } = source;
  const pen = newCanvas(source, paper);
  pen.save();
  pen.translate(width / 2, height / 2);
  pen.rotate(dice.between(-0.045, 0.045) * dice.next());
  pen.filter = `blur(${dice.between(0, 0.9)}px)`;
  pen.drawImage(source, -width / 2, -height / 2);
  pen.restore();
  const image = pen.getImageData(0, 0, width, height);
  const [grain, specks] = [dice.between(0, 50), dice.between(0, 0.003) * dice.next()];
  const [across, down] = [dice.between(-0.3, 0.3) / width, dice.between(-0.3, 0.3) / height];
  const isFax = dice.chance(0.1);
  for (let pixel = 0, { data } = image; pixel < width * height; pixel++) {
    const light =
      0.92 + across * ((pixel % width) - width / 2) + down * (pixel / width - height / 2);
    const noise = dice.chance(specks) ? -160 : grain * (dice.next() - 0.5);
    for (let at = 4 * pixel; at < 4 * pixel + 3; at++)
      data[at] = isFax ? 255 * Number(data[at] + noise > 160) : data[at] * light + noise;
  }
  pen.putImageData(image, 0, 0);
  return compress(pen, 'image/jpeg', dice.between(0.3, 0.9));
}
